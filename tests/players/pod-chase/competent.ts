import { turns } from '../../../shared/engine/echo/script';
import { scriptedInput } from '../../../shared/engine/echo/solution';
import { inOneGo } from '../../../shared/engine/in-one-go';
import { solveStage } from '../../../shared/games/pod-chase/echo/solver/solve';
import { PodList } from '../../../shared/games/pod-chase/pod-list';
import { solve } from '../../../shared/games/pod-chase/solver';
import { solutionPlayer } from '../echo';
import { input } from '../player';

// About as many as a person keeps in mind.
const PODS_IN_MIND = 3;

const wins = new WeakMap();

const CENTRE = { x: 7, y: 4 };

function stepsBetween(one, other) {
  return Math.abs(one.x - other.x) + Math.abs(one.y - other.y);
}

function towardsCentre({ x, y }) {
  const [east, north] = [CENTRE.x - x, CENTRE.y - y];
  if (Math.abs(east) > Math.abs(north)) return east > 0 ? 'E' : 'W';
  return north >= 0 ? 'N' : 'S';
}

/** Plans for the nearest few pods, thinks again when one arrives, and waits in the middle. */
function chaser() {
  let plan = [];
  return ({ player, pods }) => {
    if (plan.length === 0 || [...pods].some(({ age }) => age === 0)) {
      const nearest = [...pods].sort((a, b) => stepsBetween(a, player) - stepsBetween(b, player));
      plan = solve({ player, pods: new PodList(nearest.slice(0, PODS_IN_MIND)) });
    }
    return input({ once: plan.shift() ?? towardsCentre(player) });
  };
}

/** A win that the solver finds, or no script at all, which gives up. */
function scriptsFor(stage) {
  if (!wins.has(stage)) wins.set(stage, inOneGo(solveStage(stage)).moves?.map(turns) ?? []);
  return wins.get(stage);
}

export const players = {
  classic: chaser,
  echo: solutionPlayer,
  'echo-custom': () => (state) => scriptedInput(state, scriptsFor(state.stage)),
  par: () => (state) => input({ once: solve(state)[0] }),
  custom: () => (state) => input({ once: solve(state)[0] ?? 'N' }),
};
