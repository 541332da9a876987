import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { rulesKey } from '../engine/game';
import type { Replay } from './replay';

const DIGITS = 16;

/** The same for every copy of a replay, however it was named or saved again. */
export function roundDigest(replay: Replay): string {
  const { definition, id, player, recorded, rewinds, challenge, main } = replay;
  const facts = [rulesKey(definition.id), id, player, recorded, rewinds, challenge?.attempt];
  const inputs = new Uint8Array(main.inputs.buffer, main.inputs.byteOffset, main.inputs.byteLength);
  const hash = sha256.create().update(JSON.stringify(facts)).update(inputs);
  return bytesToHex(hash.digest()).slice(0, DIGITS);
}
