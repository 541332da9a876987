import { inOneGo } from '../../shared/engine/in-one-go';
import { findWin } from '../../shared/games/pod-chase/echo/solver/find-win';
import { ECHO_STAGES } from '../../shared/games/pod-chase/echo/stages';
import { searchWin } from './plain-echo-search';
import { figure, report, section } from './report';
import { mediansInTurn, timed } from './statistics';

// The plain search knows no solid stages, and cannot finish stage 20.
const STAGES = ECHO_STAGES.slice(0, 19);
const TIMES = 10;

/** Finds a stage's par as a search must: one self, then two, until there is a win. */
function findPar(stage, wins) {
  let selves = 1;
  while (!wins(stage, selves)) selves++;
  if (selves !== stage.solution.length) throw new Error(`${stage.name} has no par of ${selves}.`);
}

/** Pod Chase's Echo solver against a plain search that plays the game's own rules. */
export async function echoSolver() {
  section('Finding the par of Echo stages 1 to 19', `${TIMES} times as fast as a plain search`);
  const solver = (stage, selves) => inOneGo(findWin(stage, selves)) !== 'none';
  const times = [];
  for (const stage of STAGES) findPar(stage, solver);
  for (const stage of STAGES) {
    const measures = [searchWin, solver].map((wins) => () => timed(() => findPar(stage, wins)));
    times.push(await mediansInTurn(3, measures));
  }
  const [plain, ours] = [0, 1].map((side) => times.reduce((sum, pair) => sum + pair[side], 0));
  const ratios = times.map(([theirs, own]) => theirs / own);
  const least = Math.min(...ratios);
  report(
    'all of them',
    `${figure(plain / ours)} times (${figure(ours)} ms)`,
    plain >= TIMES * ours,
  );
  const { number } = STAGES[ratios.indexOf(least)];
  report('the least gain', `${figure(least)} times, on stage ${number}`);
}
