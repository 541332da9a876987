import { createHash } from 'node:crypto';
import { rulesKey } from '../../../shared/engine/game';
import type { Replay } from '../../../shared/replay/replay';

const DIGITS = 16;

/** The same for every copy of a replay, however it was named or saved again. */
export function roundDigest(replay: Replay): string {
  const { definition, id, player, recorded, rewinds, challenge, main } = replay;
  const facts = [rulesKey(definition.id), id, player, recorded, rewinds, challenge?.attempt];
  const hash = createHash('sha256').update(JSON.stringify(facts)).update(main.inputs);
  return hash.digest('hex').slice(0, DIGITS);
}
