import { existsSync, lstatSync } from 'node:fs';
import { basename, join } from 'node:path';
import { modeKey } from '../../shared/engine/game';
import { FIRST_PLAYER, isSameRound, type RoundKey } from '../../shared/engine/identity';
import { findGame } from '../../shared/games/registry';
import type { Leaderboard } from '../../shared/ipc';
import { Refusal } from '../../shared/refusal';
import { roundKeyOf, type Replay } from '../../shared/replay/replay';
import type { RankedRow } from '../../shared/scores/score-book';
import { boardOf, rowKeyOf, type BoardId, type ScoreRow } from '../../shared/scores/score-row';
import { deleteFile } from './disk';
import { isProofName, proofName } from './library-names';
import type { ReplayFiles } from './replay-files';
import type { ScoreFile } from './score-file';

/** A score as the main process knows it: with its replay's path, if that file is there. */
export interface StoredScore extends RankedRow {
  readonly path: string | null;
}

/** See `Leaderboard`. */
export interface StoredLeaderboard extends Omit<Leaderboard, 'top'> {
  readonly top: readonly StoredScore[];
}

/** See `Placing`. */
export interface StoredPlacing {
  readonly board: StoredLeaderboard;
  readonly row: StoredScore;
  readonly entered: boolean;
}

/** Keeps the score file and the replays that prove its rows in step. */
export class ScoreStore {
  constructor(
    private readonly scores: ScoreFile,
    private readonly replaysFolder: string,
    private readonly files: ReplayFiles,
  ) {}

  /** The head of a board. */
  board(id: BoardId): StoredLeaderboard {
    const book = this.scores.read();
    const top = book.top(id).map((row) => this.withPath(row));
    return { id, top, total: book.total(id), warnings: book.warnings };
  }

  /** The first row of every board. */
  bests(): StoredScore[] {
    return this.scores
      .read()
      .bests()
      .map((row) => this.withPath(row));
  }

  /** The names of the files that rows refer to. The library opens even if the scores do not. */
  proofNames(): Set<string> {
    try {
      return new Set(
        this.scores
          .read()
          .rows()
          .flatMap(({ replay }) => replay ?? []),
      );
    } catch {
      return new Set();
    }
  }

  /** Enters a round. Its proof is written first, so that no crash leaves a row without one. */
  async enter(replay: Replay, now: Date): Promise<StoredPlacing> {
    const { definition, score, rewinds, player: name } = replay;
    const { id, seed } = definition;
    if (score === null || !replay.ranked || !findGame(id)?.scored) {
      throw new Refusal('Only a ranked round of a scored mode has a place among the scores.');
    }
    const board = { ...id, board: boardOf(rewinds) };
    const held = this.scores.read().find(board, roundKeyOf(replay));
    if (held && held.score >= score) return this.placing(board, held, false);

    const date = now.toISOString().replace(/\.\d+Z$/, 'Z');
    let proof: string;
    do proof = join(this.replaysFolder, proofName(id, date));
    while (existsSync(proof));
    await this.files.write(proof, { ...replay, autosave: null });

    const ids = { ...(replay.id && { roundId: replay.id }), owner: replay.owner ?? FIRST_PLAYER };
    const row = { ...id, score, name, date, rewinds, seed, replay: basename(proof), ...ids };
    let unneeded: string | null = proof;
    try {
      const { entered, replaced, row: best } = await this.scores.update((book) => book.enter(row));
      if (entered) unneeded = replaced && this.orphanOf(replaced);
      return this.placing(board, best, entered);
    } finally {
      if (unneeded !== null) await deleteFile(unneeded).catch(() => undefined);
    }
  }

  /** Changes the name on a round's row, and in its replay. */
  async rename(board: BoardId, round: RoundKey, name: string): Promise<StoredPlacing> {
    const row = await this.scores.update((book) => {
      const renamed = book.rename(board, round, name);
      if (!renamed) throw new Refusal('That score is no longer in the score file.');
      return renamed;
    });
    const proof = this.proofOf(row);
    if (proof !== null) await this.files.renamePlayer(proof, row.name);
    return this.placing(board, row, true);
  }

  private placing(board: BoardId, row: RankedRow, entered: boolean): StoredPlacing {
    return { board: this.board(board), row: this.withPath(row), entered };
  }

  private withPath(row: RankedRow): StoredScore {
    return { ...row, path: this.pathOf(row) };
  }

  // The book admits only plain file names, and a link could still lead out of the folder.
  private pathOf({ replay }: ScoreRow): string | null {
    if (replay === null) return null;
    const path = join(this.replaysFolder, replay);
    try {
      return lstatSync(path).isFile() ? path : null;
    } catch {
      return null;
    }
  }

  // An edited row can name any file in the folder, and only its own round's may be changed.
  private proofOf(row: ScoreRow): string | null {
    const path = this.pathOf(row);
    const round = path === null ? null : this.files.summary(path);
    if (!round || modeKey(round.definition.id) !== modeKey(row)) return null;
    return isSameRound(roundKeyOf(round), rowKeyOf(row)) ? path : null;
  }

  private orphanOf(replaced: ScoreRow): string | null {
    const name = replaced.replay ?? '';
    return isProofName(name) && !this.proofNames().has(name) ? this.proofOf(replaced) : null;
  }
}
