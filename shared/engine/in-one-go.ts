/** Does work that could be done in slices, without stopping between them. */
export function inOneGo<Result>(slices: Generator<unknown, Result>): Result {
  for (;;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
  }
}
