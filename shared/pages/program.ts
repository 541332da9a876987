import * as v from 'valibot';

/** The id of the element in which a page has its {@link Program}, as JSON. */
export const PROGRAM_ID = 'rewind-arcade-program';

/** The id of the element in which the loader puts the licences. */
export const LICENSES_ID = 'licenses';

// A value as JSON, compressed with gzip, in base 64.
const packed = v.string();

const PROGRAM = v.object({
  /** The script that unpacks and starts the rest. */
  loader: v.string(),
  /** The {@link Arcade}. */
  arcade: packed,
  /** The {@link TEXTS} of each language. */
  languages: v.record(v.string(), packed),
  /** The hashes of the only scripts and styles that may run, as a content security policy lists them. */
  scriptHashes: v.string(),
  styleHashes: v.string(),
  /** A `data:` address. */
  icon: v.string(),
});

/** The arcade's code. The styles have the typeface in them. */
export const ARCADE = v.object({ script: v.string(), styles: v.string(), licenses: v.string() });

/** A language's translations, by their English. */
export const TEXTS = v.record(v.string(), v.string());

/** All that every web page has in common. A page holds it whole, so it can write further pages. */
export type Program = v.InferOutput<typeof PROGRAM>;

/** See {@link ARCADE}. */
export type Arcade = v.InferOutput<typeof ARCADE>;

/** A program from the JSON that the build wrote. */
export function readProgram(json: string): Program {
  return v.parse(PROGRAM, JSON.parse(json));
}
