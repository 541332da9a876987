/** A place that Electron's binary can be fetched from. */
export interface Source {
  /** For messages, as in "Electron from conda-forge". */
  readonly name: string;
  /** Its folder in the cache. A different binary must have a different one. */
  readonly cacheKey: string;
  /** Unpacks Electron somewhere inside the empty folder `scratch`, and says where. */
  fetch(scratch: string): string | Promise<string>;
}
