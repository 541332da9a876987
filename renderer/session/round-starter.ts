import { modeKey } from '../../shared/engine/game';
import type { Options } from '../../shared/engine/options';
import { beginRound, type Round } from '../../shared/engine/round';
import { useSettings } from '../services/settings';
import { viewOf } from '../games/catalogue';
import type { GameView } from '../games/game-view';
import { enter } from './session-host';
import { Session } from './session';

/** Starts a round of a mode, on a fresh seed. */
export function startRound(view: GameView, options: Options = {}): void {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  enter(new Session(begin(view, seed, options), view.starts));
}

/** Starts a mode from the Arcade: at its first stage that has won no stars, if it is played for those. */
export function startMode(view: GameView): void {
  const { stages, game } = view;
  const progress = useSettings.getState().progress[modeKey(game.id)];
  const unsolved = stages?.names.findIndex((_, index) => !progress?.[index + 1]) ?? 0;
  startRound(view, stages?.open === 'all' ? { [stages.option]: Math.max(0, unsolved) + 1 } : {});
}

/** Starts a new round of a session's mode, with the same options. */
export function resetRound({ view, machine }: Session): void {
  startRound(view, machine.round.line.definition.options);
}

/** Starts a round on another's seed, with that one as its ghost. */
export function startRace(ghost: Round): void {
  const { game } = ghost.line;
  const { seed, options } = ghost.line.definition;
  const view = viewOf(game.id);
  // The player has seen this seed's luck, which is as good as having rewound.
  const round = { ...begin(view, seed, options), rewinds: 1 };
  enter(new Session(round, view.starts, ghost));
}

function begin({ game }: GameView, seed: number, options: Options): Round {
  const recorded = new Date().toISOString().replace(/\.\d+Z$/, 'Z');
  return beginRound(game, { seed, options, player: useSettings.getState().name, recorded });
}

/** The stage that follows a session's, if the round has just won stars and there is one. */
export function nextStage({ view, machine }: Session): Options | null {
  if (view.stages?.open !== 'all') return null;
  const { stage, stars } = view.stages.progress(machine.playhead.step.state);
  return stars > 0 && stage < view.stages.names.length ? { [view.stages.option]: stage + 1 } : null;
}

/** What follows a round that is over: the next stage if there is one, or else the same again. */
export function playNext(session: Session): void {
  const options = nextStage(session);
  if (options) startRound(session.view, options);
  else resetRound(session);
}
