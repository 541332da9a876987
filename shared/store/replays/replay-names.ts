import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { rulesKey } from '../../engine/game';
import type { ReplaySummary } from '../../replay/replay';

const DIGITS = 10;
// Earlier releases gave a score's replay four digits.
const OWN_NAME = /^(\d{4}-\d\d-\d\d-)?[a-z0-9-]+-[0-9a-f]{4,10}\.rewind$/;

/**
 * A name for a replay in the library, such as `2027-01-04-breakout-4be0c1d29a.rewind`. It says nothing
 * of what the file is for. The same `identity` gives the same name, so a write can safely be repeated.
 */
export function replayName(
  { definition, recorded }: Pick<ReplaySummary, 'definition' | 'recorded'>,
  identity: string,
): string {
  const day = /^\d{4}-\d\d-\d\d/.exec(recorded ?? '')?.[0];
  const digits = bytesToHex(sha256(identity)).slice(0, DIGITS);
  return `${[day, definition.id.game, digits].filter(Boolean).join('-')}.rewind`;
}

/** The name of the replay of one ending of a round. Any live play changes its frames or its rewinds. */
export function endingName(round: ReplaySummary): string {
  const { definition, id, recorded, frames, rewinds, score } = round;
  const facts = [rulesKey(definition.id), definition.seed, id, recorded, frames, rewinds, score];
  return replayName(round, JSON.stringify(facts));
}

/** Whether the app could have chosen a name. A file that somebody has renamed is theirs to delete. */
export function isOwnName(name: string): boolean {
  return OWN_NAME.test(name);
}
