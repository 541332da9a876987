import { modeKey } from '../../shared/engine/game';
import type { Options } from '../../shared/engine/options';
import { beginRound, type Round } from '../../shared/engine/round';
import { viewOf } from '../games/catalogue';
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
  start(view: GameView, options: Options = {}): void {
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    this.host.enter(new Session(this.begin(view, seed, options), view.starts, this.settings));
  }

  /** Starts a mode from the Arcade: at its first stage that has won no stars, if it is played for those. */
  startMode(view: GameView): void {
    const { stages, game } = view;
    const progress = this.settings.current.progress[modeKey(game.id)];
    const unsolved = stages?.names.findIndex((_, index) => !progress?.[index + 1]) ?? 0;
    this.start(view, stages?.open === 'all' ? { [stages.option]: Math.max(0, unsolved) + 1 } : {});
  }

  /** Starts a new round of a session's mode, with the same options. */
  reset({ view, machine }: Session): void {
    this.start(view, machine.round.line.definition.options);
  }

  /** Starts a round on another's seed, with that one as its ghost. */
  race(ghost: Round): void {
    const { id, seed, options } = ghost.line.definition;
    const view = viewOf(id);
    // The player has seen this seed's luck, which is as good as having rewound.
    const round = { ...this.begin(view, seed, options), rewinds: 1 };
    this.host.enter(new Session(round, view.starts, this.settings, ghost));
  }

  /** What follows a round that is over: the next stage if there is one, or else the same again. */
  playNext(session: Session): void {
    const options = nextStage(session);
    if (options) this.start(session.view, options);
    else this.reset(session);
  }

  private begin({ game }: GameView, seed: number, options: Options): Round {
    const recorded = new Date().toISOString().replace(/\.\d+Z$/, 'Z');
    return beginRound(game, { seed, options, player: this.settings.current.name, recorded });
  }
}

/** The stage that follows a session's, if the round has just won stars and there is one. */
export function nextStage({ view, machine }: Session): Options | null {
  if (view.stages?.open !== 'all') return null;
  const { stage, stars } = view.stages.progress(machine.playhead.step.state);
  return stars > 0 && stage < view.stages.names.length ? { [view.stages.option]: stage + 1 } : null;
}
