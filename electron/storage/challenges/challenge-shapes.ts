import * as v from 'valibot';
import { toChallengeName } from '../../../shared/engine/history/challenge';
import { ID_PATTERN } from '../../../shared/engine/history/identity';
import { SEED_LIMIT } from '../../../shared/replay/replay';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
// Games, modes and players' ids all become parts of file names.
const id = v.pipe(v.string(), v.regex(ID_PATTERN));
const name = v.pipe(v.string(), v.maxLength(1000), v.transform(toChallengeName));

/** A `Challenge`, as the page sends one. */
export const CHALLENGE = v.object({ game: id, mode: id, name });

/** A `ChallengeTry`, likewise. */
export const CHALLENGE_TRY = v.object({
  name,
  attempt: v.nullable(v.pipe(count, v.minValue(1))),
  unseen: v.boolean(),
});

/** A `TryRecord`, from the page or from the disk. */
export const TRY_RECORD = v.object({
  game: id,
  mode: id,
  name: v.nullable(name),
  seed: v.pipe(count, v.maxValue(SEED_LIMIT)),
  player: v.nullable(id),
  attempts: count,
  played: v.boolean(),
  onTheDay: v.boolean(),
  changed: v.pipe(v.string(), v.isoTimestamp()),
});
