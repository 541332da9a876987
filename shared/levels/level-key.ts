import type { Level } from '../engine/level';
import { customModeOf } from './custom-modes';

const FNV_OFFSET_BASIS = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/**
 * Names a level by how it plays: `breakout-1f0c…`, with 16 hexadecimal digits. Renaming a level or
 * recolouring it keeps its key. Players' bests are stored under it, so it must never change.
 */
export function levelKey(kind: string, level: Level): string {
  return keyOf(kind, JSON.stringify(customModeOf(kind).levels.essence(level)));
}

/** Names some levels that are played in a row, as {@link levelKey} names one. */
export function runKey(kind: string, levels: readonly Level[]): string {
  return keyOf(kind, levels.map((level) => levelKey(kind, level)).join());
}

function keyOf(kind: string, text: string): string {
  // FNV-1a from each end: with 32 bits alone, two of 10,000 levels would share a key once in 100.
  let [forwards, backwards] = [FNV_OFFSET_BASIS, FNV_OFFSET_BASIS];
  for (let index = 0; index < text.length; index++) {
    forwards = Math.imul(forwards ^ text.charCodeAt(index), FNV_PRIME);
    backwards = Math.imul(backwards ^ text.charCodeAt(text.length - 1 - index), FNV_PRIME);
  }
  const digits = [forwards, backwards].map((hash) => (hash >>> 0).toString(16).padStart(8, '0'));
  return `${kind}-${digits.join('')}`;
}
