import { basename, dirname, join, parse } from 'node:path';
import { judge, type Exclusion, type JudgedReplay } from '../../../shared/challenges/judge';
import { toContender, type Contender } from '../../../shared/challenges/standings';
import {
  challengeKey,
  challengeOf,
  seedOf,
  type Challenge,
} from '../../../shared/engine/history/challenge';
import { modeKey } from '../../../shared/engine/game';
import type { PlayerId } from '../../../shared/engine/history/identity';
import { messageOf, Refusal } from '../../../shared/refusal';
import type { Replay } from '../../../shared/replay/replay';
import { boardOf } from '../../../shared/scores/score-row';
import { toFileName } from '../../../shared/text/file-name';
import { isUnnamed } from '../../../shared/text/player-name';
import { printable } from '../../../shared/text/printable';
import { quoted } from '../../../shared/text/wording';
import { deleteFile, listFolder, moveFile } from '../files/disk';
import { explain } from '../files/file-errors';
import { wasMeantAsReplay, type Candidate } from '../replays/find-replays';
import type { ReplayFiles } from '../replays/replay-files';
import { roundDigest } from '../replays/round-digest';

// A game, a mode and a seed.
const TABLE_NAME = /^[a-z0-9-]+-\d+$/;

// A round's digest, and then the player here who played it, or the file that it came from.
const KEPT_NAME = /^([0-9a-f]{16})-(?:by-([a-z0-9-]+)|from-(.+))\.rewind$/;

/** A round on a challenge's table. */
export interface StoredContender extends Contender {
  readonly path: string;
  /** The name that its file came under; empty if it was played here. */
  readonly fileName: string;
  /** Who played it here, if anyone did. */
  readonly owner: PlayerId | null;
}

/**
 * Keeps each challenge's table as a folder of replays that were played through on their way in.
 * There is no index, and names come from content, so two such folders merge by copying.
 */
export class ChallengeTables {
  constructor(
    private readonly folder: string,
    private readonly files: ReplayFiles,
  ) {}

  /** Every round that is kept for a challenge. */
  contenders(challenge: Challenge): StoredContender[] {
    const folder = this.folderOf(challenge);
    return listFolder(folder).flatMap((name) => {
      const [, digest, owner, stem] = KEPT_NAME.exec(name) ?? [];
      const path = join(folder, name);
      const summary = digest === undefined ? null : this.files.summary(path);
      if (digest === undefined || !summary || summary.score === null) return [];
      const contender = toContender({ ...summary, score: summary.score }, owner ?? digest);
      return [{ ...contender, path, fileName: printable(stem ?? ''), owner: owner ?? null }];
    });
  }

  /** Plays a file through, and writes nothing. Null for one to pass over. */
  judge(challenge: Challenge, candidate: Candidate): JudgedReplay | Exclusion | null {
    const { path } = candidate;
    const name = printable(basename(path));
    try {
      const replay = this.files.read(path);
      const other = otherRound(replay, challenge);
      return other ? { faulty: false, reason: `${name}: ${other}` } : judge(replay, name);
    } catch (error) {
      return wasMeantAsReplay(candidate) ? { faulty: true, reason: messageOf(error) } : null;
    }
  }

  /** Keeps a judged file's round. False if it was there already. */
  async add(challenge: Challenge, replay: JudgedReplay, source: string): Promise<boolean> {
    const digest = roundDigest(replay);
    const isCopy = (name: string): boolean => name.startsWith(digest) && KEPT_NAME.test(name);
    if (listFolder(this.folderOf(challenge)).some(isCopy)) return false;
    const name = toFileName(parse(source).name, 'rewind');
    const attempt = replay.challenge ?? { name: challenge.name, attempt: null, unseen: false };
    await this.write(challenge, `${digest}-from-${name}`, { ...replay, challenge: attempt });
    return true;
  }

  /** Keeps a try that has just ended here, if it is its player's best of its kind. */
  async enter(replay: Replay): Promise<void> {
    const { definition, challenge: attempt, owner, score } = replay;
    if (!attempt || owner === null || score === null || !replay.ranked) {
      throw new Refusal('Only a ranked try at a challenge has a place on its table.');
    }
    const challenge = challengeOf(definition.id, attempt);
    const kind = kindOf(toContender({ ...replay, score }, owner));
    const held = this.contenders(challenge).filter((other) => kindOf(other) === kind);
    if (held.some((other) => other.score >= score)) return;
    await this.write(challenge, ownName(replay, owner), replay);
    for (const { path } of held) await deleteFile(path);
  }

  /** Writes a player's name into the rounds that they played before they had one. */
  async sign(player: PlayerId, name: string): Promise<void> {
    if (isUnnamed(name)) return;
    const tables = listFolder(this.folder).filter((entry) => TABLE_NAME.test(entry));
    for (const folder of tables.map((table) => join(this.folder, table))) {
      const theirs = listFolder(folder).filter((file) => KEPT_NAME.exec(file)?.[2] === player);
      for (const path of theirs.map((file) => join(folder, file))) {
        const summary = this.files.summary(path);
        if (!summary || !isUnnamed(summary.player)) continue;
        const signed = { ...this.files.read(path), player: name };
        await this.files.write(join(folder, ownName(signed, player)), signed);
        await deleteFile(path);
      }
    }
  }

  /** Takes a round off a challenge's table, or puts it back. Its file only changes its name. */
  async setListed(challenge: Challenge, path: string, listed: boolean): Promise<void> {
    if (dirname(path) !== this.folderOf(challenge)) {
      throw new Refusal('That round is not on the challenge’s table.');
    }
    const aside = join(dirname(path), basename(path).replace(/\.rewind$/, '.off'));
    await (listed ? moveFile(aside, path) : moveFile(path, aside)).catch((error: unknown) => {
      throw explain(error, path, 'saved');
    });
  }

  // A copy has no seal, so that nobody goes on with it ranked, and only the line that was judged.
  private write(challenge: Challenge, name: string, replay: Replay): Promise<void> {
    const copy = { ...replay, owner: null, branches: [], ghost: null, autosave: null };
    return this.files.write(join(this.folderOf(challenge), name), copy);
  }

  private folderOf(challenge: Challenge): string {
    return join(this.folder, `${challenge.game}-${challenge.mode}-${seedOf(challenge)}`);
  }
}

function ownName(replay: Replay, owner: PlayerId): string {
  return `${roundDigest(replay)}-by-${owner}.rewind`;
}

/** Says so if a replay is of another round. One that claims the challenge has to be judged. */
function otherRound(
  { definition, challenge: attempt }: Replay,
  challenge: Challenge,
): string | null {
  const { id, seed } = definition;
  if (attempt) {
    const claimed = challengeOf(id, attempt);
    if (challengeKey(claimed) === challengeKey(challenge)) return null;
    return `It is a try at another challenge, ${quoted(claimed.name)} in ${id.game} ${id.mode}.`;
  }
  if (modeKey(id) !== modeKey(challenge)) return `It is a round of ${id.game} ${id.mode}.`;
  return seed === seedOf(challenge) ? null : 'It was played on another seed than this challenge.';
}

// First tries are kept apart from later ones, for the table that shows only those.
function kindOf({ definition, alias, player, rewinds, attempt }: Contender): string {
  return JSON.stringify([definition.id.rules, alias, player, boardOf(rewinds), attempt === 1]);
}
