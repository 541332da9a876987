import { dailyPuzzle } from '../../shared/challenges/daily-puzzle';
import { inOneGo } from '../../shared/engine/in-one-go';
import { solveStage, tokensOf } from '../../shared/games/pod-chase/echo/solver/solve';
import { stageOf } from '../../shared/games/pod-chase/echo/stage';

/** The actions that win a day's puzzle at par. */
export function movesFor(day) {
  return tokensOf(inOneGo(solveStage(stageOf([dailyPuzzle(day)]))).moves).split(' ');
}
