import type * as Zip from '@zip.js/zip.js/lib/zip-core-custom.js';

// Deflate expands at most a thousandfold, so this bounds what a lying header can cost.
const CHUNK_BYTES = 32 * 1024;

/** The ZIP library, loaded when an archive is first met. It uses the platform's own Deflate. */
export async function loadZipLibrary(): Promise<typeof Zip> {
  const zip = await import('@zip.js/zip.js/lib/zip-core-custom.js');
  zip.configure({ useWebWorkers: false, chunkSize: CHUNK_BYTES });
  return zip;
}
