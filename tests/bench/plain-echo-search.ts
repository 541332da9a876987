// The search that the solver is measured against. It plays the game's own rules, on objects.
import { echo } from '../../shared/games/pod-chase/echo/rules';

const rules = echo.loopRules;
const MOVES = ['wait', 'N', 'S', 'E', 'W'];

const keyOf = ({ squares, pods, broken }) =>
  String.fromCharCode(
    ...squares.map(({ x, y }) => y * 16 + x),
    ...pods.flatMap(({ id, x, y, direction }) => [
      (id << 8) + y * 16 + x,
      direction ? direction.charCodeAt(0) + 2 * direction.charCodeAt(1) : 0,
    ]),
    ...broken,
  );

/** Every way for the selves to play a turn: each by the world of its own loop, as it was played. */
function turnsFrom(stage, worlds) {
  let ways = [{ moves: [], selves: [], worlds: [] }];
  for (const world of worlds) {
    const poses = MOVES.map((once) => [
      once,
      rules.act(world.squares.at(-1), { once }, world, stage),
    ]);
    ways = ways.flatMap((way) =>
      poses
        .filter(([, { bumped }]) => !bumped)
        .map(([move, pose]) => {
          const selves = [...way.selves, pose];
          const after = rules.step(world, selves, stage).state;
          return { moves: [...way.moves, move], selves, worlds: [...way.worlds, after] };
        }),
    );
  }
  return ways;
}

/**
 * Each self's moves in a quickest win by so many selves, or null if there is none. The search is
 * exhaustive: breadth first, over all the loops at once. Only a bump is left out, being a wait.
 */
export function searchWin(stage, selves) {
  const worlds = Array.from({ length: selves }, (_, loop) => rules.begin(stage, loop + 1));
  const seen = new Set();
  let frontier = [{ worlds }];
  for (let tick = 1; tick <= stage.ticks; tick++) {
    const reached = [];
    for (const from of frontier) {
      for (const way of turnsFrom(stage, from.worlds)) {
        // No rule reads the turn's number, so coming to the same worlds later gains nothing.
        const key = way.worlds.map(keyOf).join('|');
        if (seen.has(key)) continue;
        seen.add(key);
        const node = { ...way, from };
        if (rules.isWon(way.worlds.at(-1))) return routesTo(node, selves);
        reached.push(node);
      }
    }
    frontier = reached;
  }
  return null;
}

function routesTo(last, selves) {
  const turns = [];
  for (let node = last; node.from; node = node.from) turns.unshift(node.moves);
  return Array.from({ length: selves }, (_, self) => turns.map((moves) => moves[self]).join(' '));
}
