import { basename, join } from 'node:path';
import * as v from 'valibot';
import { dailyChallenge, dayOf } from '../../../shared/challenges/daily';
import {
  blankRecord,
  mergeTries,
  nextTry,
  withoutPlayer,
  type Tries,
} from '../../../shared/challenges/tries';
import {
  challengeKey,
  type Challenge,
  type ChallengeTry,
} from '../../../shared/engine/history/challenge';
import type { PlayerId } from '../../../shared/engine/history/identity';
import { Refusal } from '../../../shared/refusal';
import { writeAtomically } from '../files/atomic-write';
import { TRIES_FILE } from '../files/data-layout';
import { decodeText } from '../files/decode-text';
import { keepOriginal } from '../files/original-copy';
import { readFileIfPresent } from '../files/read-file';
import { TRY_RECORD } from './challenge-shapes';

const SIZE_LIMIT_BYTES = 16 * 1024 * 1024;

/** What a file of tries holds; null if it is damaged. */
export function decodeTries(bytes: Uint8Array): Tries | null {
  try {
    return v.parse(v.array(TRY_RECORD), JSON.parse(decodeText(bytes).text));
  } catch {
    return null;
  }
}

/** Remembers who has tried or watched which challenge. */
export class TriesFile {
  private readonly path: string;

  constructor(challengesFolder: string) {
    this.path = join(challengesFolder, TRIES_FILE);
  }

  /** Every player's records. A damaged file is set aside, and refused that once. */
  async read(): Promise<Tries> {
    const bytes = readFileIfPresent(this.path, SIZE_LIMIT_BYTES);
    if (!bytes) return [];
    const tries = decodeTries(bytes);
    if (tries) return tries;
    const copy = basename(await keepOriginal(this.path, bytes));
    await this.write([]);
    throw new Refusal(
      `${TRIES_FILE} is damaged, and was kept as ${copy}. First tries and streaks start afresh.`,
    );
  }

  /** Adds what some records say, and gives all that is now known. */
  async merge(records: Tries): Promise<Tries> {
    return this.write(mergeTries(await this.read(), records));
  }

  /** Uses up a player's next try, before they see anything of the round. */
  async begin(challenge: Challenge, player: PlayerId, now: Date): Promise<ChallengeTry> {
    const next = nextTry(await this.read(), challenge, player);
    const onTheDay = challengeKey(challenge) === challengeKey(dailyChallenge(dayOf(now)));
    const used = { attempts: next.attempt, played: true, onTheDay };
    await this.merge([{ ...blankRecord(challenge, player, now), ...used }]);
    return next;
  }

  /** Forgets a player's tries and streak. */
  async forget(player: PlayerId): Promise<void> {
    await this.write(withoutPlayer(await this.read(), player));
  }

  private async write(tries: Tries): Promise<Tries> {
    const lines = tries.map((record) => JSON.stringify(record));
    await writeAtomically(this.path, `[\n${lines.join(',\n')}\n]\n`);
    return tries;
  }
}
