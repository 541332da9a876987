import { challengeIn, nextTry } from '../../../shared/challenges/tries';
import { seedOf, type Challenge } from '../../../shared/engine/history/challenge';
import type { Content, Definition } from '../../../shared/engine/history/definition';
import { winsProgress } from '../../../shared/engine/history/fairness';
import {
  beginRound,
  isSingleStage,
  type Ghost,
  type Purpose,
  type Round,
} from '../../../shared/engine/history/round';
import { changedOptions, optionsWithin, type Options } from '../../../shared/engine/options';
import { challengeView, newestView, viewOf } from '../../games/catalogue';
import type { GameView } from '../../games/game-view';
import { stageAfter, stagesInOrder } from '../../games/stage-order';
import { TEST_SEED } from '../../games/level-editor';
import type { LedgerStore } from '../../services/ledger-store';
import type { SettingsStore } from '../../services/settings';
import type { Records } from '../results/records';
import { latestOutcome } from '../results/stage-outcome';
import { Session } from '../session';
import type { SessionHost } from '../session-host';

/** Begins new rounds in the window. */
export class RoundStarter {
  constructor(
    private readonly host: SessionHost,
    private readonly settings: SettingsStore,
    private readonly ledger: LedgerStore,
    private readonly records: Records,
  ) {}

  /** Starts a round of a mode, on a fresh seed unless it is an editor's test. */
  start(view: GameView, options: Options = {}, content?: Content, purpose?: Purpose): void {
    const seed = purpose === 'test' ? TEST_SEED : freshSeed();
    this.enter({ ...this.begin({ id: view.game.id, seed, options, content }), purpose });
  }

  /** Starts a mode from the Arcade: at its first stage that has won no stars, if it is played for those. */
  startMode(view: GameView): void {
    const { stages, game } = view;
    const unsolved =
      stages && stagesInOrder(stages).find((stage) => !this.ledger.current.stars(game.id, stage));
    this.start(view, stages?.open === 'all' ? { [stages.option]: unsolved ?? 1 } : {});
  }

  /** Starts one stage. In a mode that would run on from it, that is practice against the player's best. */
  async startStage(view: GameView, stage: number): Promise<void> {
    const { game, stages } = view;
    const options = stages ? { [stages.option]: stage } : {};
    if (stages?.open !== 'reached') return this.start(view, options);
    const ghost = await this.records.ghostOf(game.id, stage);
    const round = ghost
      ? this.beginRace(ghost)
      : this.begin({ id: game.id, seed: freshSeed(), options });
    this.enter({ ...round, purpose: 'stage' });
  }

  /** Readies the player's next try at a challenge. Only their first key or click begins it. */
  challenge(challenge: Challenge, content?: Content, ghost?: Ghost): void {
    const attempt = nextTry(this.ledger.current.tries(), challenge);
    const { id } = challengeView(challenge).game;
    const round = ghost
      ? this.beginRace(ghost)
      : this.begin({ id, seed: seedOf(challenge), options: {}, content });
    this.enter({ ...round, challenge: attempt });
  }

  /** Starts a session's round afresh: the same race or challenge, or its mode under the newest rules. */
  reset({ view, machine, ghost, watching }: Session): void {
    const purpose = watching ? undefined : machine.round.purpose;
    const challenge = watching ? null : challengeIn(machine.round);
    const { id, options, content } = machine.round.line.definition;
    if (challenge) return this.challenge(challenge, content, ghost ?? undefined);
    const newest = newestView(id);
    if (purpose === 'stage' && view.stages) {
      return void this.startStage(newest, options[view.stages.option] ?? 1);
    }
    if (ghost && !watching) return this.race({ ...ghost, purpose });
    this.start(
      newest,
      optionsWithin(newest.game.options, changedOptions(machine.game.options, options)),
      content,
      purpose,
    );
  }

  /** Starts a round of another's definition, with that one as its ghost. A challenge stays one. */
  race(ghost: Ghost & Pick<Round, 'challenge' | 'purpose'>): void {
    const challenge = challengeIn(ghost);
    if (challenge) return this.challenge(challenge, ghost.line.definition.content, ghost);
    this.enter({
      ...this.beginRace(ghost),
      purpose: isSingleStage(ghost) ? 'stage-race' : undefined,
    });
  }

  /** Starts the very round that another is, with no ghost to give it away. A challenge stays one. */
  sameAs(round: Round): void {
    const challenge = challengeIn(round);
    if (challenge) return this.challenge(challenge, round.line.definition.content);
    // In a scored mode, the player may have seen this seed's luck.
    this.enter({ ...this.begin(round.line.definition), rewinds: round.line.game.scored ? 1 : 0 });
  }

  /** What follows a round that is over: the next stage if there is one, or else the same again. */
  playNext(session: Session): void {
    const stage = nextStage(session);
    if (session.echo?.paradox) this.host.withMachine(() => session.echo?.leaveParadox());
    else if (stage) void this.startStage(session.view, stage);
    else if (session.watching && challengeIn(session.initial)) this.sameAs(session.initial);
    else this.reset(session);
  }

  private beginRace({ id, player, program, line }: Ghost): Round {
    // The player has seen this seed's luck, which is as good as having rewound.
    return { ...this.begin(line.definition), rewinds: 1, ghost: { id, player, program, line } };
  }

  private begin({ id, ...start }: Definition): Round {
    return beginRound(viewOf(id).game, {
      ...start,
      id: crypto.randomUUID(),
      owner: this.settings.playerId,
      player: this.settings.current.name,
      recorded: new Date().toISOString().replace(/\.\d+Z$/, 'Z'),
    });
  }

  private enter(round: Round): void {
    const start = round.challenge ? 'on-press' : viewOf(round.line.game.id).starts;
    this.host.enter(new Session(round, start, this.settings));
  }
}

/** The stage that follows a session's, if the player has just won stars in no race against another. */
export function nextStage(session: Session): number | null {
  const { view, machine, ghost, watching } = session;
  const { stages } = view;
  const isOneStage = stages?.open === 'all' ? !ghost : machine.round.purpose === 'stage';
  if (!stages || !isOneStage || watching || !winsProgress(machine.round)) return null;
  const { stage, stars } = latestOutcome(stages, machine.round.line);
  return stars > 0 ? stageAfter(stages, stage) : null;
}

function freshSeed(): number {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  return seed;
}
