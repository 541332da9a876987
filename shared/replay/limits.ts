import { FRAME_LIMIT } from '../engine/game';
import { t } from '../text/translate';
import { Fault } from './xml/fault';

const SIZE_LIMIT_MB = 64;

/** No larger file opens. Whoever reads one need not read more than a byte past this. */
export const SIZE_LIMIT_BYTES = SIZE_LIMIT_MB * 1024 * 1024;

/** Faults a file of too many bytes. */
export function checkSize(bytes: number): void {
  if (bytes <= SIZE_LIMIT_BYTES) return;
  throw new Fault(t('The file is larger than the limit of {limit} MB.', { limit: SIZE_LIMIT_MB }));
}

/** What to say of a replay with too many frames. */
export function tooManyFrames(): string {
  return t(
    'The replay is longer than the limit of 12 hours ({frames, number} frames, branches included).',
    { frames: FRAME_LIMIT },
  );
}
