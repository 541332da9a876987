import fc from 'fast-check';

/** Seeded and quick. `FUZZ_SEED` and `FUZZ_RUNS` ask for other runs, and more. */
export const FUZZING = {
  seed: Number(process.env.FUZZ_SEED ?? 7),
  numRuns: Number(process.env.FUZZ_RUNS ?? 300),
};

/** A file after a few edits: stretches cut out, and bytes, its own stretches or `snippets` put in. */
export function mutationsOf(text, snippets) {
  const original = Buffer.from(text);
  const place = fc.noBias(fc.nat(original.length));
  const insertion = fc.oneof(
    {
      weight: 4,
      arbitrary: fc.constantFrom('', ...snippets).map((snippet) => Buffer.from(snippet)),
    },
    fc.uint8Array({ maxLength: 2 }),
    fc.tuple(place, fc.nat(80)).map(([at, length]) => original.subarray(at, at + length)),
  );
  const edit = fc.tuple(place, fc.constantFrom(0, 0, 0, 1, 1, 3, 30), insertion);
  const apply = (bytes, [at, cut, inserted]) =>
    Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(at + cut)]);
  return fc
    .array(edit, { minLength: 1, maxLength: 4 })
    .map((edits) => edits.reduce(apply, original));
}
