import { t } from './translate';

/** A file's text, without a byte-order mark. */
export interface DecodedText {
  readonly text: string;
  /** Says so if a letter may be wrong. */
  readonly warnings: readonly string[];
}

/**
 * Reads a text file that a user may have saved in any encoding. A warning names it by `fileName`, if
 * given. Each platform supplies one, as the library that tells encodings apart is too large to share.
 */
export type DecodeText = (bytes: Uint8Array, fileName?: string) => DecodedText;

/** Bytes in a known encoding. Throws a `RangeError` for one that does not exist. */
export function decodeAs(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding);
  // Unless it streams, Node 20 takes Windows-1252 for Latin-1 and loses €, Š and curly quotes.
  return decoder.decode(bytes, { stream: decoder.encoding === 'windows-1252' });
}

/** The warning for a file that is not sound UTF-8. */
export function doubtAbout(file: string, isGuess: boolean): string {
  return isGuess
    ? t(
        '{file} is not all UTF-8, so it was read as Windows-1252. If a name looks wrong, save it as UTF-8.',
        { file },
      )
    : t('{file} is not all UTF-8. If a name looks wrong, save it as UTF-8.', { file });
}
