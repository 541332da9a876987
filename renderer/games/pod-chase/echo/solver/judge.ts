import { MOST_SELVES } from '../../../../../shared/engine/echo/loop-rules';
import { knownParOf } from '../../../../../shared/engine/echo/loop-state';
import { turns } from '../../../../../shared/engine/echo/script';
import { itemsOf } from '../../../../../shared/engine/echo/tape';
import { WinFinder, type Terms } from '../../../../../shared/games/pod-chase/echo/solver/find-win';
import type { PodStage } from '../../../../../shared/games/pod-chase/echo/stage';
import type { Finding } from '../../../echo-aids';
import type { EchoState } from '../framing';

/** Whether the selves of a state can still win three stars and, if not, the latest to redo. */
export function* judge(state: EchoState): Generator<void, Finding> {
  const { stage, echoes, trail, outcome } = state;
  if (outcome !== 'lost') {
    const win = yield* winKeeping(stage, { echoes, trail: itemsOf(trail) });
    if (win === 'unknown') return { kind: 'unknown' };
    if (win !== 'none') return { kind: 'on-track', win };
  }
  for (let self = echoes.length; self >= 0; self--) {
    const isKnown = self === 0 && stage.solution.length > 0;
    const win = isKnown
      ? stage.solution
      : yield* winKeeping(stage, { echoes: echoes.slice(0, self) });
    if (win === 'unknown') return { kind: 'unknown' };
    if (win !== 'none') return { kind: 'redo', self, win };
  }
  return { kind: 'no-win' };
}

function* winKeeping(
  stage: PodStage,
  terms: Terms,
): Generator<void, PodStage['solution'] | 'none' | 'unknown'> {
  const finder = new WinFinder(stage, terms);
  // The par of a built-in stage is proven, so fewer selves need no search.
  const fewest = Math.max(1, stage.solution.length);
  for (let selves = fewest; selves <= (knownParOf(stage) ?? MOST_SELVES); selves++) {
    const found = yield* finder.find(selves);
    if (found !== 'none') return found === 'unknown' ? found : found.map(turns);
  }
  return 'none';
}
