import { itemAt } from '../../shared/engine/item-at';
import { echoCustom } from '../../shared/games/pod-chase/echo/custom';
import type { EchoLevel } from '../../shared/games/pod-chase/echo/level';
import { tokensOf } from '../../shared/games/pod-chase/echo/solver/solve';
import { sameSquare } from '../../shared/games/pod-chase/square';

const NO_CONTROLS = { pointer: null, pointerMoved: false, held: [], pressed: [], released: [] };

/** What happens in a win. */
export interface Story {
  /** How many times a crate or a stone moves in the last loop. */
  readonly pushes: number;
  /** The turns in which an echo of the last loop pushes though its self did not, or the reverse. */
  readonly changes: number;
  /** The steps of the self that takes the fewest. */
  readonly leastSteps: number;
}

/** Plays each self's moves under the game's own rules. Throws if they do not win. */
export function storyOf(level: EchoLevel, moves: readonly string[]): Story {
  let state = echoCustom.setup(0, {}, [level]);
  // For each loop, its pushes as "self turn".
  const loops = moves.map(() => new Set<string>());
  for (const once of tokensOf(moves).split(' ')) {
    if (state.outcome !== 'playing') break;
    const { crates } = state.world;
    state = echoCustom.step(state, { ...NO_CONTROLS, once }).state;
    if (state.tick === 0) continue;
    for (const [index, self] of state.selves.entries()) {
      const pushes = crates.some((crate) => sameSquare(crate, self));
      if (pushes) itemAt(loops, state.echoes.length).add(`${index} ${state.tick}`);
    }
  }
  if (state.outcome !== 'won')
    throw new Error(`${tokensOf(moves)} loses ${JSON.stringify(level)}.`);

  const last = itemAt(loops, loops.length - 1);
  const own = new Set(
    loops.flatMap((loop, self) => [...loop].filter((push) => push.startsWith(`${self} `))),
  );
  return {
    pushes: last.size,
    changes: [...own, ...last].filter((push) => own.has(push) !== last.has(push)).length,
    leastSteps: Math.min(...moves.map((each) => each.match(/[NSEW]/g)?.length ?? 0)),
  };
}
