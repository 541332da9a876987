import { modeKey, rulesKey, type GameId } from '../../engine/game';
import { isSameRound, type PlayerId } from '../../engine/history/identity';
import { roundKeyOf, type ReplaySummary } from '../../replay/replay';
import type { RankedRow } from '../../scores/score-book';
import { ownerOf, rowKeyOf, TOP_ROWS, type BoardId, type ScoreRow } from '../../scores/score-row';
import type { PastScore } from '../../scores/statistics';
import { readDate } from '../../text/read-date';
import { replayPath } from '../data-layout';
import type { Disk } from '../disk';
import { handleOf, type FileHandle } from '../file-handle';
import type { ReplayFiles } from '../replays/replay-files';
import type { ScoreFile } from './score-file';

/** A score in its place on a board. */
export interface RankedScore extends RankedRow {
  /** Null when the row has no replay, or its file is gone. */
  readonly file: FileHandle | null;
}

/** Ten rows of one board. */
export interface Leaderboard {
  readonly id: BoardId;
  readonly top: readonly RankedScore[];
  /** How many rows the whole board has. */
  readonly total: number;
  /** About lines of the score file that could not be read. */
  readonly warnings: readonly string[];
}

/** Reads the score file, and finds the replays that its rows name. */
export class Leaderboards {
  constructor(
    private readonly disk: Disk,
    private readonly scores: ScoreFile,
    private readonly replays: ReplayFiles,
  ) {}

  /** The head of a board, or what follows the rows that are `skipped`. */
  async board(id: BoardId, skipped = 0): Promise<Leaderboard> {
    const book = await this.scores.read();
    const top = await Promise.all(book.top(id, skipped).map((row) => this.withFile(row)));
    return { id, top, total: book.total(id), warnings: book.warnings };
  }

  /** As {@link board}, with each name's best row alone. */
  async boardOfBests(id: BoardId, skipped: number): Promise<Leaderboard> {
    const book = await this.scores.read();
    const rows = book.bestOfEachName(id);
    const shown = rows.slice(skipped, skipped + TOP_ROWS);
    const top = await Promise.all(shown.map((row) => this.withFile(row)));
    return { id, top, total: rows.length, warnings: book.warnings };
  }

  /** Each player's first row on every board. */
  async bests(): Promise<RankedScore[]> {
    return Promise.all((await this.scores.read()).bests().map((row) => this.withFile(row)));
  }

  /** A player's scores, oldest first. Those whose date is only text come before the rest. */
  async historyOf(player: PlayerId): Promise<PastScore[]> {
    const history: { past: PastScore; time: number }[] = [];
    for (const row of await this.rowsOf(player)) {
      const { game, mode, rules, score, date, rewinds, seed, roundId } = row;
      const untalliedFrames = roundId ? null : ((await this.summaryOf(row))?.frames ?? 0);
      const past = { game, mode, rules, score, date, rewinds, seed, untalliedFrames };
      history.push({ past, time: readDate(date)?.time ?? 0 });
    }
    return history.sort((a, b) => a.time - b.time).map(({ past }) => past);
  }

  /** The replay of a player's highest score that has one, on either board. */
  async ghostOf(player: PlayerId, id: GameId): Promise<FileHandle | null> {
    const rows = (await this.rowsOf(player)).filter((row) => rulesKey(row) === rulesKey(id));
    for (const row of rows.sort((a, b) => b.score - a.score)) {
      const file = await this.fileOf(row);
      if (file) return file;
    }
    return null;
  }

  /** A row with its replay. */
  async withFile(row: RankedRow): Promise<RankedScore> {
    return { ...row, file: await this.fileOf(row) };
  }

  /** The name of a row's replay, only if that holds the row's own round: an edit can name any file. */
  async ownReplayOf(row: ScoreRow): Promise<string | null> {
    const round = await this.summaryOf(row);
    if (!round || modeKey(round.definition.id) !== modeKey(row)) return null;
    return isSameRound(roundKeyOf(round), rowKeyOf(row)) ? row.replay : null;
  }

  private async summaryOf(row: ScoreRow): Promise<ReplaySummary | null> {
    const file = await this.fileOf(row);
    return file && this.replays.summary(file.token);
  }

  // A link does not count, as it could lead out of the folder.
  private async fileOf({ replay }: ScoreRow): Promise<FileHandle | null> {
    if (replay === null) return null;
    const info = await this.disk.stat(replayPath(replay)).catch(() => null);
    return info?.kind === 'file' ? handleOf(replayPath(replay)) : null;
  }

  private async rowsOf(player: PlayerId): Promise<ScoreRow[]> {
    return (await this.scores.read()).rows().filter((row) => ownerOf(row) === player);
  }
}
