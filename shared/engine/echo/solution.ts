import type { Game } from '../game';
import type { Input } from '../input';
import { Line } from '../history/line';
import type { LoopState } from './loop-state';
import { loopsAtEnd, stageStart } from './recorded-loop';
import { inputAt, LOOP_ACTION, type Script } from './script';

const END_LOOP: Script = [{ at: 1, once: LOOP_ACTION }];

/** The next input of a player who follows a script in each loop. A self with none gives up. */
export function scriptedInput(state: LoopState, scripts = state.stage.solution): Input {
  const script = scripts[state.echoes.length] ?? END_LOOP;
  return inputAt(script, state.returning > 0 ? 0 : state.tick + 1);
}

/** A whole round of an echo stage, played from its solution or from other scripts. */
export function playScripts(game: Game, stage: number, scripts?: readonly Script[]): Line {
  return playFromStart(Line.begin(game, 0, { stage }), scripts);
}

/** The same for the stage that a line ends in, in place of the loops that the line has there. */
export function playFromStart(of: Line, scripts?: readonly Script[]): Line {
  let line = of.take(stageStart(loopsAtEnd(of)));
  while (loopsAtEnd(line).outcome === 'playing')
    line = line.play([scriptedInput(loopsAtEnd(line), scripts)]);
  return line;
}
