import type { Content, Definition } from '../../shared/engine/definition';
import { rulesKey } from '../../shared/engine/game';
import { changedOptions, optionsWithin, type Options } from '../../shared/engine/options';
import { beginRound, type Ghost, type Round } from '../../shared/engine/round';
import { newestView, viewOf } from '../games/catalogue';
import type { GameView } from '../games/game-view';
import type { SettingsStore } from '../services/settings';
import { Session } from './session';
import type { SessionHost } from './session-host';

/** Begins new rounds in the window. */
export class RoundStarter {
  constructor(
    private readonly host: SessionHost,
    private readonly settings: SettingsStore,
  ) {}

  /** Starts a round of a mode, on a fresh seed. */
  start(view: GameView, options: Options = {}, content?: Content): void {
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    this.enter(this.begin({ id: view.game.id, seed, options, content }));
  }

  /** Starts a mode from the Arcade: at its first stage that has won no stars, if it is played for those. */
  startMode(view: GameView): void {
    const { stages, game } = view;
    const progress = this.settings.current.progress[rulesKey(game.id)];
    const unsolved = stages?.names.findIndex((_, index) => !progress?.[index + 1]) ?? 0;
    this.start(view, stages?.open === 'all' ? { [stages.option]: Math.max(0, unsolved) + 1 } : {});
  }

  /** Starts a session's round afresh: a race against the same ghost, any other under the newest rules. */
  reset({ machine, ghost, watching }: Session): void {
    if (ghost && !watching) return this.race(ghost);
    const { id, options, content } = machine.round.line.definition;
    const view = newestView(id);
    this.start(
      view,
      optionsWithin(view.game.options, changedOptions(machine.game.options, options)),
      content,
    );
  }

  /** Starts a round of another's definition, with that one as its ghost. */
  race({ id, player, line }: Ghost): void {
    // The player has seen this seed's luck, which is as good as having rewound.
    this.enter({ ...this.begin(line.definition), rewinds: 1, ghost: { id, player, line } });
  }

  /** What follows a round that is over: the next stage if there is one, or else the same again. */
  playNext(session: Session): void {
    const options = nextStage(session);
    if (options) this.start(session.view, options, session.initial.line.definition.content);
    else this.reset(session);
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
    this.host.enter(new Session(round, viewOf(round.line.game.id).starts, this.settings));
  }
}

/** The stage that follows a session's, if the round has just won stars and there is one. */
export function nextStage({ view, machine }: Session): Options | null {
  if (view.stages?.open !== 'all') return null;
  const { stage, stars } = view.stages.progress(machine.playhead.step.state);
  return stars > 0 && stage < view.stages.names.length ? { [view.stages.option]: stage + 1 } : null;
}
