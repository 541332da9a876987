// The small values that are checked alike, whether they come from a file or from the page.
import * as v from 'valibot';
import type { League } from '../challenges/stored-league';
import { toChallengeName } from '../engine/history/challenge';
import { ID_PATTERN } from '../engine/history/identity';
import { messageOf } from '../refusal';

export const whole = v.pipe(v.number(), v.safeInteger());
export const count = v.pipe(whole, v.minValue(0));
export const text = v.pipe(v.string(), v.maxLength(1000));
export const isoTime = v.pipe(v.string(), v.isoTimestamp());

/** The id of a player, a round, a game or a mode. */
export const id = v.pipe(v.string(), v.regex(ID_PATTERN));

/** The name of a file, which cannot lead out of its folder. */
export const fileName = v.pipe(text, v.regex(/^[^./\\][^/\\]*$/));

/** A challenge's name, which is given its one spelling. */
export const challengeName = v.pipe(
  text,
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return toChallengeName(dataset.value);
    } catch (error) {
      addIssue({ message: messageOf(error) });
      return NEVER;
    }
  }),
);

export const challenge = v.object({
  game: id,
  mode: id,
  name: challengeName,
  levels: v.exactOptional(text),
});

/** How an Echo level was won. */
export const echoWin = v.object({ selves: count, turns: count });

/** A league, as the window keeps it. */
export const league: v.GenericSchema<unknown, League> = v.object({
  id,
  name: text,
  challenges: v.array(challenge),
  members: v.array(text),
  spellings: v.array(v.tupleWithRest([text], text)),
  firstTry: v.boolean(),
  pure: v.boolean(),
});
