import { FRAME_LIMIT } from '../engine/game';
import { grouped } from '../text/wording';
import { Fault } from './xml/fault';

const SIZE_LIMIT_MB = 64;

/** No larger file opens. Whoever reads one need not read more than a byte past this. */
export const SIZE_LIMIT_BYTES = SIZE_LIMIT_MB * 1024 * 1024;

/** Faults a file of too many bytes. */
export function checkSize(bytes: number): void {
  if (bytes <= SIZE_LIMIT_BYTES) return;
  throw new Fault(`The file is larger than the limit of ${SIZE_LIMIT_MB} MB.`);
}

/** What to say of a replay with too many frames. */
export function tooManyFrames(): string {
  const limit = `12 hours (${grouped(FRAME_LIMIT)} frames, branches included)`;
  return `The replay is longer than the limit of ${limit}.`;
}
