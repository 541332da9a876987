import type { Game } from '../game';

const FNV_OFFSET_BASIS = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
const BYTES_PER_DOUBLE = 8;

const scratch = new DataView(new ArrayBuffer(BYTES_PER_DOUBLE));

/** FNV-1a, 32 bits, over numbers as little-endian doubles, as eight hexadecimal digits. */
export function hashNumbers(numbers: readonly number[]): string {
  let hash = FNV_OFFSET_BASIS;
  for (const number of numbers) {
    scratch.setFloat64(0, number, true);
    for (let byte = 0; byte < BYTES_PER_DOUBLE; byte++) {
      hash = Math.imul(hash ^ scratch.getUint8(byte), FNV_PRIME);
    }
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** FNV-1a, 32 bits, over bytes. */
export function hashBytes(bytes: Uint8Array): number {
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, FNV_PRIME), FNV_OFFSET_BASIS) >>> 0;
}

/** The checksum that replay files hold for a state. */
export function checksumOf<State>(game: Game<State>, state: State): string {
  return hashNumbers(game.fingerprint(state));
}
