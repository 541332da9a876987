import { OPTIONS } from './options';

/** The value that a share of the others do not exceed. */
export function percentile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export const median = (values) => percentile(values, 0.5);

/** How many milliseconds some work takes. */
export function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/**
 * The median of each of several measures. They take turns, so that a noisy moment of the machine
 * falls on all of them alike.
 */
export async function mediansInTurn(turns, measures) {
  const samples = measures.map(() => []);
  for (let turn = 0; turn < (OPTIONS.once ? 1 : turns); turn++) {
    for (const [index, measure] of measures.entries()) samples[index].push(await measure());
  }
  return samples.map(median);
}

/** How many bytes stay in use for as long as the result of `make` is kept. Needs `--expose-gc`. */
export function retained(make) {
  const inUse = () => {
    // Array buffers are freed one collection late.
    for (let pass = 0; pass < 3; pass++) globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const kept = [make()];
  const withIt = inUse();
  kept.pop();
  return withIt - inUse();
}
