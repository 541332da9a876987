/** A file that can be read anywhere, a piece at a time: on a disk, in a browser or in memory. */
export interface ByteSource {
  readonly size: number;
  /** The bytes from `offset` on. There are fewer than `length` only at the file's end. */
  read(offset: number, length: number): Promise<Uint8Array>;
}

/** Bytes that are in memory already, as a source. */
export function sourceOf(bytes: Uint8Array): ByteSource {
  return {
    size: bytes.length,
    read: (offset, length) => Promise.resolve(bytes.subarray(offset, offset + length)),
  };
}
