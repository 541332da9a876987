/** Does work that could be done in slices, without stopping between them. */
export function inOneGo<Result>(slices: Generator<unknown, Result>): Result {
  for (;;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
  }
}

/** The same, but it asks between slices whether to give up, and then gives null. */
export function unlessStopped<Result>(
  slices: Generator<unknown, Result>,
  shouldStop: () => boolean,
): Result | null {
  while (!shouldStop()) {
    const slice = slices.next();
    if (slice.done) return slice.value;
  }
  return null;
}
