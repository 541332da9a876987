import type { JudgedReplay } from '../../challenges/judge';
import type { Contender } from '../../challenges/standings';
import { challengeKey, challengeOf, seedOf, type Challenge } from '../../engine/history/challenge';
import type { PlayerId } from '../../engine/history/identity';
import type { Replay } from '../../replay/replay';
import { roundDigest } from '../../replay/round-digest';
import { boardOf } from '../../scores/score-row';
import { isUnnamed } from '../../text/player-name';
import { replayPath } from '../data-layout';
import { handleOf, type FileHandle } from '../file-handle';
import type { Entry } from '../ledger/entry';
import type { LedgerFolder } from '../ledger/ledger-folder';
import type { ReplayFiles } from '../replays/replay-files';
import type { ReplayLibrary } from '../replays/replay-library';
import { endingName, replayName } from '../replays/replay-names';

/** A round on a challenge's table. */
export interface KeptContender extends Contender {
  /** Tells it from every other row. */
  readonly key: string;
  readonly file: FileHandle;
  /** The name that its file came under; empty if it was played here. */
  readonly fileName: string;
  /** Who played it here, if anyone did. */
  readonly owner: PlayerId | null;
}

/** An entry of the ledger that is a row of a table. */
export type TableRow = Entry<'table-rows'>;

/** The challenges' tables: an entry for each round, whose replay was played through on its way in. */
export class ChallengeTables {
  constructor(
    private readonly replays: ReplayFiles,
    private readonly ledger: LedgerFolder,
    private readonly library: ReplayLibrary,
  ) {}

  /** Every round on a challenge's table. */
  async contenders(challenge: Challenge): Promise<KeptContender[]> {
    return (await this.rowsOf(challenge)).map(toKeptContender);
  }

  /** Keeps the round of a file that has been judged. False if it was there already. */
  async add(challenge: Challenge, replay: JudgedReplay, source: string): Promise<boolean> {
    const digest = roundDigest(replay);
    const row = rowOf(challenge, { ...replay, owner: null }, replayName(replay, digest), source);
    if ((await this.ledger.read(['table-rows'])).get(row)) return false;
    const attempt = replay.challenge ?? { name: challenge.name, attempt: null, unseen: false };
    // The copy is nobody's to go on with, and has only the line that was judged.
    const copy = { ...replay, owner: null, branches: [], ghost: null, autosave: null };
    await this.replays.write(replayPath(row.value.file), { ...copy, challenge: attempt });
    await this.ledger.set(row);
    return true;
  }

  /** Keeps a try that has just ended here, if it is its player's best of its kind. */
  async enter(ending: Replay): Promise<void> {
    if (!ending.challenge) return;
    const challenge = challengeOf(ending.definition.id, ending.challenge);
    const row = rowOf(challenge, ending, endingName(ending), '');
    const rivals = (await this.rowsOf(challenge)).filter((other) => kindOf(other) === kindOf(row));
    if (rivals.some(({ value }) => value.score >= row.value.score)) return;
    await this.replays.write(replayPath(row.value.file), ending);
    await this.ledger.set(row);
    await this.ledger.delete(rivals);
    await this.library.release(rivals.map(({ value }) => value.file));
  }

  /** Takes a round off its table, and gives the entry whose merging puts it back. Its replay stays. */
  async remove(key: string): Promise<TableRow[]> {
    const rows = (await this.rows()).filter(({ subject }) => subject === key);
    await this.ledger.delete(rows);
    return rows;
  }

  /** Writes a player's name on the rounds that they played before they had one. */
  async sign(player: PlayerId, name: string): Promise<void> {
    const rows = (await this.rows()).filter(
      ({ value }) => value.owner === player && isUnnamed(value.name),
    );
    await this.ledger.set(...rows.map((row) => ({ ...row, value: { ...row.value, name } })));
  }

  private async rowsOf(challenge: Challenge): Promise<TableRow[]> {
    const prefix = `${challengeKey(challenge)}#`;
    const isOnTable = ({ subject }: TableRow): boolean =>
      subject.startsWith(prefix) && !subject.includes('#', prefix.length);
    return (await this.rows()).filter(isOnTable);
  }

  private async rows(): Promise<TableRow[]> {
    return (await this.ledger.read(['table-rows'])).all('table-rows');
  }
}

/** The row of a round whose replay is the library's `file`. Every copy of a round has one subject. */
export function rowOf(challenge: Challenge, round: Replay, file: string, source: string): TableRow {
  const { definition, player: name, owner, score, rewinds } = round;
  const { rules } = definition.id;
  const attempt = round.challenge?.attempt ?? null;
  return {
    kind: 'table-rows',
    player: null,
    subject: `${challengeKey(challenge)}#${roundDigest(round)}`,
    value: { challenge, rules, name, owner, score: score ?? 0, rewinds, attempt, source, file },
  };
}

function toKeptContender({ subject, value }: TableRow): KeptContender {
  const { challenge, rules, name, owner, score, rewinds, attempt, source, file } = value;
  return {
    key: subject,
    definition: {
      id: { game: challenge.game, mode: challenge.mode, rules },
      seed: seedOf(challenge),
    },
    challenge: challenge.name,
    attempt,
    player: name,
    alias: owner ?? subject,
    score,
    rewinds,
    file: handleOf(replayPath(file)),
    fileName: source.replace(/\.[^.]*$/, ''),
    owner,
  };
}

// First tries are kept apart from later ones, for the table that shows only those.
function kindOf({ value: { rules, owner, name, rewinds, attempt } }: TableRow): string {
  return JSON.stringify([rules, owner, name, boardOf(rewinds), attempt === 1]);
}
