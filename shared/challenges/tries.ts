import {
  challengeKey,
  seedOf,
  type Challenge,
  type ChallengeTry,
} from '../engine/history/challenge';
import type { Definition } from '../engine/history/definition';
import type { Round } from '../engine/history/round';
import { findGame } from '../games/registry';
import { runKey } from '../levels/level-key';
import { levelKindOf } from '../levels/level-kind';
import type { Replay } from '../replay/replay';

/** What one player has had to do with one challenge. */
interface TryRecord {
  readonly challenge: Challenge;
  /** How many tries they have begun. */
  readonly count: number;
  /** Whether they began one on the day that the challenge is named after. */
  readonly onTheDay: boolean;
  /** When it last changed, as an ISO 8601 time. */
  readonly changed: string;
}

/** One player's records. */
export type Tries = readonly TryRecord[];

/** The record of a challenge, if there is one. */
export function recordOf(tries: Tries, challenge: Challenge): TryRecord | undefined {
  const key = challengeKey(challenge);
  return tries.find((record) => challengeKey(record.challenge) === key);
}

/** Whether a player has begun any try at a challenge. */
export function hasTried(tries: Tries, challenge: Challenge): boolean {
  return nextTry(tries, challenge).attempt > 1;
}

/** What a player's next try at a challenge would be. */
export function nextTry(
  tries: Tries,
  challenge: Challenge,
): ChallengeTry & { readonly attempt: number } {
  const attempt = (recordOf(tries, challenge)?.count ?? 0) + 1;
  return { name: challenge.name, attempt, unseen: attempt === 1 };
}

/** The challenge that a round is a try at; null if it is none, or only claims to be. */
export function challengeIn({
  line,
  challenge,
}: Pick<Round, 'line' | 'challenge'>): Challenge | null {
  return challengeClaimed({ definition: line.definition, challenge });
}

/** The same for a replay. */
export function challengeClaimed({
  definition,
  challenge,
}: Pick<Replay, 'definition' | 'challenge'>): Challenge | null {
  if (!challenge) return null;
  const claimed = challengeNamed(definition, challenge);
  const canBeRanked = claimed.levels !== undefined || findGame(definition.id)?.scored;
  return canBeRanked && seedOf(claimed) === definition.seed ? claimed : null;
}

/** The challenge that has a name, and a round's mode and levels. */
export function challengeNamed(
  definition: Pick<Definition, 'id' | 'content'>,
  { name }: Pick<Challenge, 'name'>,
): Challenge {
  const { game, mode } = definition.id;
  const levels = levelsKey(definition);
  return { game, mode, name, ...(levels && { levels }) };
}

/** The key of a round's own levels, if it has any. */
export function levelsKey({ id, content }: Pick<Definition, 'id' | 'content'>): string | undefined {
  return content && runKey(levelKindOf(id), content);
}
