import type { Round } from '../history/round';
import { itemAt } from '../item-at';
import {
  loopsAtEnd,
  recordedLoops,
  selvesOf,
  stageStart,
  type RecordedLoop,
} from './recorded-loop';

/**
 * The loops that the player gave up by changing an earlier one: those from the self at index
 * `first` on, in the newest branch that has any. The main line may be in that self's loop or in
 * the one before.
 */
export function laterLoops({ line, branches }: Round, first: number): RecordedLoop[] {
  const now = loopsAtEnd(line);
  const changedBefore = selvesOf(now)[first]?.start ?? Infinity;
  const candidates = branches
    .filter(({ at }) => at >= stageStart(now) && at < changedBefore)
    .filter((branch) => stageStart(loopsAtEnd(branch.line)) === stageStart(now))
    .map((branch) => recordedLoops(branch.line).slice(first))
    .filter((loops) => loops.length > 0);
  // An attempt to keep them that stopped short leaves a branch with only their beginning.
  return candidates.reduceRight<RecordedLoop[]>(
    (found, older) => (beginsWith(older, found) ? older : found),
    [],
  );
}

function beginsWith(whole: readonly RecordedLoop[], part: readonly RecordedLoop[]): boolean {
  if (part.length > whole.length) return false;
  return part.every(({ inputs, ending }, self) => {
    const full = itemAt(whole, self).inputs;
    const compared = ending === 'open' ? full.slice(0, inputs.length) : full;
    return compared.length === inputs.length && JSON.stringify(compared) === JSON.stringify(inputs);
  });
}
