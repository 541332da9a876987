import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { rulesKey } from '../engine/game';
import type { Replay } from './replay';

const DIGITS = 16;

/** A SHA-256 that has not been fed yet. */
interface Hash {
  update(data: string | Uint8Array): Hash;
  digest(): Uint8Array;
}

/** The same for every copy of a replay, however it was named or saved again. Node's `hash` is quicker. */
export function roundDigest(replay: Replay, hash: Hash = sha256.create()): string {
  const { definition, id, player, recorded, rewinds, challenge, main } = replay;
  const facts = [rulesKey(definition.id), id, player, recorded, rewinds, challenge?.attempt];
  const inputs = new Uint8Array(main.inputs.buffer, main.inputs.byteOffset, main.inputs.byteLength);
  return bytesToHex(hash.update(JSON.stringify(facts)).update(inputs).digest()).slice(0, DIGITS);
}
