import { itemAt } from '../../shared/engine/item-at';
import { echoCustom } from '../../shared/games/pod-chase/echo/custom';
import type { EchoLevel } from '../../shared/games/pod-chase/echo/level';
import { tokensOf } from '../../shared/games/pod-chase/echo/solver/solve';
import type { PodWorld } from '../../shared/games/pod-chase/echo/terrain';
import { sameSquare } from '../../shared/games/pod-chase/square';

const NO_CONTROLS = { pointer: null, pointerMoved: false, held: [], pressed: [], released: [] };

/** What happens in a win. */
export interface Story {
  /** Each loop's board at each of its ticks, from 0. */
  readonly loops: readonly (readonly PodWorld[])[];
  /** How many times a crate or a stone moves in the last loop. */
  readonly pushes: number;
  /** The turns in which an echo of the last loop pushes though its self did not, and the reverse. */
  readonly newPushes: number;
  readonly lostPushes: number;
  /** The steps of the self that takes the fewest. */
  readonly leastSteps: number;
}

/** Plays each self's moves under the game's own rules. Throws if they do not win. */
export function storyOf(level: EchoLevel, moves: readonly string[]): Story {
  let state = echoCustom.setup(0, {}, [level]);
  const loops = [[state.world]];
  for (const once of tokensOf(moves).split(' ')) {
    if (state.outcome !== 'playing') break;
    state = echoCustom.step(state, { ...NO_CONTROLS, once }).state;
    (loops[state.echoes.length] ??= []).push(state.world);
  }
  if (state.outcome !== 'won') throw new Error(`${tokensOf(moves)} loses ${level.rows.join(' ')}.`);

  const last = itemAt(loops, loops.length - 1);
  const own = loops.flatMap((loop, self) => pushesOf(loop, self));
  const final = loops.flatMap((_, self) => pushesOf(last, self));
  return {
    loops,
    pushes: final.length,
    newPushes: final.filter((push) => !own.includes(push)).length,
    lostPushes: own.filter((push) => !final.includes(push)).length,
    leastSteps: Math.min(...moves.map((each) => each.match(/[NSEW]/g)?.length ?? 0)),
  };
}

/** A self's pushes in one loop, each as the self and the turn. */
function pushesOf(loop: readonly PodWorld[], self: number): string[] {
  return loop.slice(1).flatMap(({ squares }, turn) => {
    const pushes = itemAt(loop, turn).crates.some((crate) =>
      sameSquare(crate, itemAt(squares, self)),
    );
    return pushes ? `${self} ${turn}` : [];
  });
}
