import { existsSync } from 'node:fs';
import { FIRST_PLAYER } from '../../../shared/engine/history/identity';
import { findGame } from '../../../shared/games/registry';
import type { Leaderboard } from '../../../shared/ipc';
import { Refusal } from '../../../shared/refusal';
import { roundKeyOf, type Replay, type ReplaySummary } from '../../../shared/replay/replay';
import { ScoreBook, type EntryOutcome, type RankedRow } from '../../../shared/scores/score-book';
import {
  boardOf,
  type BoardId,
  type RowKey,
  type ScoreRow,
} from '../../../shared/scores/score-row';
import { createFile, deleteFile, listFolder } from '../files/disk';
import { isProofName, pendingName, pendingProof, proofName } from '../replays/library-names';
import type { ReplayFiles } from '../replays/replay-files';
import { isKeepsake, isSameRevision } from '../replays/replay-library';
import type { ScoreFile } from './score-file';
import type { ScoreProofs } from './score-proofs';

const GONE = 'That score is no longer in the score file.';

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
    private readonly proofs: ScoreProofs,
    private readonly files: ReplayFiles,
  ) {}

  /** The head of a board, or what follows the rows that are `skipped`. */
  board(id: BoardId, skipped = 0): StoredLeaderboard {
    const book = this.scores.read();
    const top = book.top(id, skipped).map((row) => this.withPath(row));
    return { id, top, total: book.total(id), warnings: book.warnings };
  }

  /** Each player's first row on every board. */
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
    const { definition, score } = replay;
    if (score === null || !replay.ranked || !findGame(definition.id)?.scored) {
      throw new Refusal('Only a ranked round of a scored mode has a place among the scores.');
    }
    const held = this.rowOf(replay);
    if (held && held.score >= score) return this.placing(boardFor(replay), held, false);

    let proof: string;
    do proof = proofName(definition.id, now.toISOString());
    while (existsSync(this.proofs.inFolder(proof)));
    const pending = this.proofs.inFolder(pendingName(proof));
    let unneeded: string | null = null;
    try {
      await this.files.write(this.proofs.inFolder(proof), { ...replay, autosave: null }, () =>
        createFile(pending, ''),
      );
      unneeded = this.proofs.inFolder(proof);
      const { entered, replaced, row } = await this.addRow(replay, proof, now);
      if (entered) unneeded = replaced && this.orphanOf(replaced);
      return this.placing(boardFor(replay), row, entered);
    } finally {
      for (const path of [unneeded, pending])
        if (path) await deleteFile(path).catch(() => undefined);
    }
  }

  /** Enters the rounds whose proof was written and whose row, because of a crash, was not. */
  async recover(): Promise<void> {
    for (const proof of listFolder(this.proofs.folder).flatMap(
      (name) => pendingProof(name) ?? [],
    )) {
      const round = this.files.summary(this.proofs.inFolder(proof));
      if (round) await this.addRow(round, proof, new Date(round.changed));
      await deleteFile(this.proofs.inFolder(pendingName(proof)));
    }
  }

  /** Gives a score's proof the title and bookmarks that its round got after it had ended. */
  async annotateProof(round: Replay): Promise<void> {
    const row = this.rowOf(round);
    const path = row && this.proofs.proofOf(row);
    if (path === null) return;
    const proof = this.files.read(path);
    const { title, bookmarks } = round;
    const differs = title !== proof.title || bookmarks.join() !== proof.bookmarks.join();
    if (differs && isSameRevision(proof, round))
      await this.files.annotate(path, { title, bookmarks });
  }

  /** Changes the name on a row, and in its replay. */
  async rename(board: BoardId, key: RowKey, name: string): Promise<StoredPlacing> {
    const row = await this.scores.update((book) => {
      const renamed = book.rename(board, key, name);
      if (!renamed) throw new Refusal(GONE);
      return renamed;
    });
    const proof = this.proofs.proofOf(row);
    if (proof !== null) await this.files.annotate(proof, { player: row.name });
    return this.placing(board, row, true);
  }

  /** Deletes a row, or with no key a whole board. Gives the text that {@link putBack} takes. */
  remove(board: BoardId, key: RowKey | null): Promise<string> {
    return this.scores.update((book) => {
      const removed = book.remove(board, key);
      if (removed.total(board) === 0) throw new Refusal(GONE);
      return removed.toText();
    });
  }

  /** Undoes a removal, beside whatever has been entered since. */
  putBack(removed: string): Promise<void> {
    return this.scores.update((book) => book.merge(ScoreBook.read(removed)));
  }

  private addRow(round: ReplaySummary, proof: string, ended: Date): Promise<EntryOutcome> {
    const { definition, id, owner, score, rewinds, player } = round;
    const row = {
      ...definition.id,
      score: score ?? 0,
      name: player,
      date: ended.toISOString().replace(/\.\d+Z$/, 'Z'),
      rewinds,
      seed: definition.seed,
      replay: proof,
      ...(id && { roundId: id }),
      owner: owner ?? FIRST_PLAYER,
    };
    return this.scores.update((book) => book.enter(row));
  }

  private rowOf(round: ReplaySummary): RankedRow | null {
    return this.scores.read().find(boardFor(round), roundKeyOf(round));
  }

  private placing(board: BoardId, row: RankedRow, entered: boolean): StoredPlacing {
    return { board: this.board(board), row: this.withPath(row), entered };
  }

  private withPath(row: RankedRow): StoredScore {
    return { ...row, path: this.proofs.pathOf(row) };
  }

  private orphanOf(replaced: ScoreRow): string | null {
    const name = replaced.replay ?? '';
    const path =
      isProofName(name) && !this.proofNames().has(name) ? this.proofs.proofOf(replaced) : null;
    const round = path === null ? null : this.files.summary(path);
    return round && !isKeepsake(round) ? path : null;
  }
}

function boardFor({ definition, rewinds }: ReplaySummary): BoardId {
  return { ...definition.id, board: boardOf(rewinds) };
}
