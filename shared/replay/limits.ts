import { FRAME_LIMIT } from '../engine/game';
import { grouped } from '../text/wording';
import { countFrames } from './read-tokens';
import { Fault } from './xml/fault';
import { scanXml, type Outline } from './xml/scan-xml';

const SIZE_LIMIT_MB = 64;

/** No larger file opens. Whoever reads one need not read more than a byte past this. */
export const SIZE_LIMIT_BYTES = SIZE_LIMIT_MB * 1024 * 1024;

const TRACK_DEPTH = 2;

/** Faults a file of too many bytes. */
export function checkSize(bytes: number): void {
  if (bytes <= SIZE_LIMIT_BYTES) return;
  throw new Fault(`The file is larger than the limit of ${SIZE_LIMIT_MB} MB.`);
}

/** Scans a replay, and faults one that is past a limit before anything is parsed or expanded. */
export function scanWithinLimits(xml: string): Outline {
  const outline = scanXml(xml, 'replay');
  let frames = 0;
  let inTrack = false;
  for (const { name, depth, content, start } of outline.elements) {
    if (depth === TRACK_DEPTH) inTrack = name === 'inputs' || name === 'branch';
    if (!inTrack || name !== 'span' || depth !== TRACK_DEPTH + 1) continue;
    frames += countFrames(content.text, FRAME_LIMIT);
    if (frames <= FRAME_LIMIT) continue;
    const limit = `12 hours (${grouped(FRAME_LIMIT)} frames, branches included)`;
    throw new Fault(`The replay is longer than the limit of ${limit}.`, start);
  }
  return outline;
}
