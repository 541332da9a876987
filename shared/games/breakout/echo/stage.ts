import type { LoopStage } from '../../../engine/echo/loop-rules';
import { LOOP_ACTION, type Script } from '../../../engine/echo/script';
import { FRAMES_PER_SECOND } from '../../../engine/game';
import { PADDLE_TOP } from '../paddle';
import { BEAT_FRAMES, xOf } from './grid';
import { readLayout, type Layout } from './layout';

/** A stage of Breakout's echo mode. */
export interface EchoStage extends LoopStage {
  readonly layout: Layout;
}

/** A stage as it is written. */
interface StagePlan extends Pick<LoopStage, 'name' | 'lesson' | 'hint'> {
  readonly seconds: number;
  /** As `readLayout` reads it. */
  readonly map: string;
  /** For each self, where it stands: `16:3 35:12` is column 3 until beat 16, then 12 until 35. */
  readonly solution: readonly string[];
}

// A self lingers for so long after each beat that it was needed for.
const LINGER_FRAMES = 15;

/** Makes a stage from its plan. */
export function stage({ seconds, map, solution, ...words }: StagePlan): EchoStage {
  return {
    ...words,
    ticks: seconds * FRAMES_PER_SECOND,
    layout: readLayout(map),
    solution: solution.map((stands, self) => scriptOf(stands, self < solution.length - 1)),
  };
}

function scriptOf(stands: string, endsLoop: boolean): Script {
  let at = 1;
  const moves = stands.split(' ').map((stand) => {
    const [beat = 0, column = 0] = stand.split(':').map(Number);
    const move = { at, pointer: { x: xOf(column), y: PADDLE_TOP } };
    at = beat * BEAT_FRAMES + LINGER_FRAMES;
    return move;
  });
  return endsLoop ? [...moves, { at, once: LOOP_ACTION }] : moves;
}
