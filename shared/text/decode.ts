const UTF16_SAMPLE_BYTES = 400;
const REPLACEMENT_CHARACTER = '\ufffd';

/** The encoding that a byte-order mark, or the zero bytes of unmarked UTF-16, give away. */
export function evidentEncoding(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return 'utf-8';
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';

  const sample = bytes.subarray(0, UTF16_SAMPLE_BYTES);
  const mostlyZero = (parity: number): boolean =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 4;
  if (mostlyZero(0) === mostlyZero(1)) return null;
  return mostlyZero(1) ? 'utf-16le' : 'utf-16be';
}

/** Bytes as text, without a byte-order mark. Throws a `RangeError` for an unknown encoding. */
export function decode(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding);
  if (decoder.encoding !== 'windows-1252') return decoder.decode(bytes);
  // Unless it streams, Node 20 takes this encoding for Latin-1 and loses €, Š and curly quotes.
  return decoder.decode(bytes, { stream: true });
}

/** Bytes as UTF-8 text, or null if they are not valid UTF-8. */
export function decodeUtf8(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/**
 * The lines of a text file. What is not UTF-8 is taken for Windows-1252, line by line, so that one
 * line pasted in from elsewhere does not garble the names on all the others.
 */
export function decodeLines(bytes: Uint8Array): string[] {
  const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);
  const encoding = evidentEncoding(bytes) ?? 'utf-8';
  const text = encoding === 'utf-8' ? decodeUtf8(bytes) : decode(bytes, encoding);
  if (text !== null) return linesOf(text);

  const legacy = linesOf(decode(bytes, 'windows-1252'));
  return linesOf(decode(bytes, 'utf-8')).map((line, index) =>
    line.includes(REPLACEMENT_CHARACTER) ? (legacy[index] ?? line) : line,
  );
}
