import type { Language } from '../text/languages';

/** The id of the element in which a page has its {@link Program}, as JSON. */
export const PROGRAM_ID = 'rewind-arcade-program';

/** The id of the element in which the loader puts the licences. */
export const LICENSES_ID = 'licenses';

/** A value as JSON, compressed with gzip, in base 64. */
export type Packed = string;

/** All that every web page has in common. A page holds it whole, so it can write further pages. */
export interface Program {
  /** The script that unpacks and starts the rest. */
  readonly loader: string;
  /** The {@link Arcade}. */
  readonly arcade: Packed;
  /** Each language's translations. */
  readonly languages: Partial<Record<Language, Packed>>;
  /** The hashes of the only scripts and styles that may run, as a content security policy lists them. */
  readonly scriptHashes: string;
  readonly styleHashes: string;
  /** A `data:` address. */
  readonly icon: string;
}

/** The arcade's code. */
export interface Arcade {
  readonly script: string;
  /** With the typeface in it. */
  readonly styles: string;
  readonly licenses: string;
}

/** A program from the JSON that the build wrote. */
export function readProgram(json: string): Program {
  return JSON.parse(json) as Program;
}
