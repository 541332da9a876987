import { judge, type JudgedReplay } from '../../challenges/judge';
import { compareOutcomes } from '../../challenges/standings';
import { challengeNamed } from '../../challenges/tries';
import { unplayedRound } from '../../challenges/unplayed';
import { challengeKey, type Challenge } from '../../engine/history/challenge';
import type { Content } from '../../engine/history/definition';
import type { PlayerId } from '../../engine/history/identity';
import { isEcho } from '../../engine/mode-kind';
import { findGame } from '../../games/registry';
import { groupBy } from '../../group-by';
import type { Replay } from '../../replay/replay';
import { roundDigest } from '../../replay/round-digest';
import { boardOf } from '../../scores/score-row';
import { isUnnamed } from '../../text/player-name';
import { replayPath } from '../data-layout';
import { handleOf } from '../file-handle';
import { replayOf, type Entry } from '../ledger/entry';
import type { LedgerFolder } from '../ledger/ledger-folder';
import type { ReplayFiles } from '../replays/replay-files';
import type { ReplayLibrary } from '../replays/replay-library';
import { endingName, replayName } from '../replays/replay-names';
import {
  friendsBestOf,
  rowOf,
  toKeptContender,
  unlistedEntry,
  type FriendsBest,
  type KeptContender,
  type TableRow,
} from './table-rows';

/** The challenges' tables: an entry for each round, whose replay was played through on its way in. */
export class ChallengeTables {
  constructor(
    private readonly replays: ReplayFiles,
    private readonly ledger: LedgerFolder,
    private readonly library: ReplayLibrary,
  ) {}

  /** Every challenge that somebody here has joined, or that has a round or a file. */
  async challenges(): Promise<Challenge[]> {
    const kinds = ['tries', 'challenges', 'table-rows'] as const;
    const ledger = await this.ledger.read(kinds);
    const all = kinds.flatMap((kind) => ledger.all(kind).map(({ value }) => value.challenge));
    return [...new Map(all.map((challenge) => [challengeKey(challenge), challenge])).values()];
  }

  /** Those of them that have not been taken off the list. */
  async listed(): Promise<Challenge[]> {
    const ledger = await this.ledger.read(['unlisted']);
    return (await this.challenges()).filter((challenge) => !ledger.get(unlistedEntry(challenge)));
  }

  /** Puts challenges on the list, or takes them off it. Their tables and everybody's tries stay. */
  setListed(challenges: readonly Challenge[], isListed: boolean): Promise<void> {
    const entries = challenges.map(unlistedEntry);
    return isListed ? this.ledger.delete(entries) : this.ledger.set(...entries);
  }

  /** Every round on the table of each of some challenges. */
  async contenders(challenges: readonly Challenge[]): Promise<KeptContender[][]> {
    const tables = groupBy(await this.ledger.all('table-rows'), ({ value }) =>
      challengeKey(value.challenge),
    );
    return challenges.map((each) => (tables.get(challengeKey(each)) ?? []).map(toKeptContender));
  }

  /** Keeps a challenge with its levels, given any round of it, as a round that nobody has begun. */
  async keepChallenge(challenge: Challenge, round: Replay): Promise<void> {
    if (await this.fileOf(challenge)) return;
    const unplayed = unplayedRound(challenge, round.definition);
    const subject = challengeKey(challenge);
    const file = replayName(unplayed, subject);
    await this.replays.write(replayPath(file), unplayed);
    const value = { challenge, file };
    await this.ledger.set({ kind: 'challenges', player: null, subject, value });
  }

  /** The levels that a challenge is played on; null if it has none of its own, or they are gone. */
  async levelsOf(challenge: Challenge): Promise<Content | null> {
    const path = await this.fileOf(challenge);
    return (path && (await this.replays.read(path)).definition.content) || null;
  }

  /**
   * Copies a round that was handed in, unless it adds nothing to the ledger and to the `pending` entries.
   * Gives its entries for {@link record}: its row, and its claim to be a friend's best on a level.
   */
  async admit(
    challenge: Challenge | null,
    round: JudgedReplay,
    source: string,
    pending: readonly Entry[],
  ): Promise<Entry[]> {
    // The copy is nobody's to go on with, and has only the line that was judged.
    const copy = { ...round, owner: null, branches: [], ghost: null, autosave: null };
    const file = replayName(
      copy,
      `${roundDigest(copy)} ${copy.definition.seed} ${challenge?.levels}`,
    );
    const before = (await this.ledger.read(['table-rows', 'friends-bests'])).merge(pending);
    const row = challenge && rowOf(challenge, copy, file, source);
    if (row && before.get(row)) return [];
    const entries = [row, friendsBestOf(copy, file)].filter((entry) => entry !== null);
    if (!row && before.merge(entries).changedSince(before).length === 0) return [];
    const named = challenge && { name: challenge.name, attempt: null, unseen: false };
    await this.replays.write(replayPath(file), {
      ...copy,
      challenge: round.challenge ?? named ?? undefined,
    });
    return entries;
  }

  /** Enters what {@link admit} gave, in one write, and deletes the friends' rounds that were beaten. */
  async record(entries: readonly Entry[]): Promise<void> {
    const rivals = [...(await this.ledger.all('friends-bests')), ...entries];
    await this.ledger.merge(entries);
    await this.library.release(rivals.flatMap((entry) => replayOf(entry) ?? []));
  }

  /** The best round by a friend that cleared a level, given the level's key. */
  async friendsBest(level: string): Promise<FriendsBest | null> {
    const best = await this.ledger.get({ kind: 'friends-bests', player: null, subject: level });
    return best ? { ...best, file: handleOf(replayPath(best.file)) } : null;
  }

  /** Keeps a try that has just ended here, if it is its player's best of its kind. */
  async enter(ending: Replay): Promise<void> {
    if (!ending.challenge) return;
    const challenge = challengeNamed(ending.definition, ending.challenge);
    // A replay says its score, but only playing it tells how a round of Echo went.
    const round = isEcho(findGame(ending.definition.id)) ? judge(ending, '') : ending;
    if ('reason' in round) return;
    if (challenge.levels) await this.keepChallenge(challenge, ending);
    const row = rowOf(challenge, round, endingName(ending), '');
    const rivals = (await this.ledger.all('table-rows')).filter(
      (other) => kindOf(other) === kindOf(row),
    );
    if (rivals.some(({ value }) => compareOutcomes(value, row.value) <= 0)) return;
    await this.replays.write(replayPath(row.value.file), ending);
    await this.ledger.set(row);
    await this.ledger.delete(rivals);
    await this.library.release(rivals.map(({ value }) => value.file));
  }

  /** Takes a round off its table, and gives the entries whose merging puts it back. Its replay stays. */
  async remove(key: string): Promise<Entry[]> {
    const ledger = await this.ledger.read(['table-rows', 'friends-bests']);
    const row = ledger.all('table-rows').find(({ subject }) => subject === key);
    if (!row) return [];
    const bests = ledger.all('friends-bests').filter(({ value }) => value.file === row.value.file);
    await this.ledger.delete([row, ...bests]);
    return [row, ...bests];
  }

  /** Writes a player's name on the rounds that they played before they had one. */
  async sign(player: PlayerId, name: string): Promise<void> {
    const rows = (await this.ledger.all('table-rows')).filter(
      ({ value }) => value.owner === player && isUnnamed(value.name),
    );
    await this.ledger.set(...rows.map((row) => ({ ...row, value: { ...row.value, name } })));
  }

  private async fileOf(challenge: Challenge): Promise<string | null> {
    const subject = challengeKey(challenge);
    const kept = await this.ledger.get({ kind: 'challenges', player: null, subject });
    const path = kept && replayPath(kept.file);
    return path && (await this.replays.summary(path)) ? path : null;
  }
}

// First tries are kept apart from later ones, for the table that shows only those.
function kindOf({ value }: TableRow): string {
  const { challenge, rules, owner, name, rewinds, attempt } = value;
  return JSON.stringify([
    challengeKey(challenge),
    rules,
    owner,
    name,
    boardOf(rewinds),
    attempt === 1,
  ]);
}
