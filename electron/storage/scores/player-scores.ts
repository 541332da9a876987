import { rulesKey, type GameId } from '../../../shared/engine/game';
import type { PlayerId } from '../../../shared/engine/history/identity';
import { ownerOf, type ScoreRow } from '../../../shared/scores/score-row';
import type { PastScore } from '../../../shared/scores/statistics';
import { readDate } from '../../../shared/text/read-date';
import type { ScoreFile } from './score-file';
import type { ScoreProofs } from './score-proofs';

/** Reads what the score file holds of one player. */
export class PlayerScores {
  constructor(
    private readonly scores: ScoreFile,
    private readonly proofs: ScoreProofs,
  ) {}

  /** A player's scores, oldest first. Those whose date is only text come before the rest. */
  historyOf(player: PlayerId): PastScore[] {
    const history = this.rowsOf(player).map((row) => {
      const { game, mode, rules, score, date, rewinds, seed, roundId } = row;
      const untalliedFrames = roundId ? null : (this.proofs.summaryOf(row)?.frames ?? 0);
      const past = { game, mode, rules, score, date, rewinds, seed, untalliedFrames };
      return { past, time: readDate(date)?.time ?? 0 };
    });
    return history.sort((a, b) => a.time - b.time).map(({ past }) => past);
  }

  /** The path of the replay of a player's highest score that has one, on either board. */
  ghostOf(player: PlayerId, id: GameId): string | null {
    const best = this.rowsOf(player)
      .filter((row) => rulesKey(row) === rulesKey(id))
      .sort((a, b) => b.score - a.score)
      .find((row) => this.proofs.pathOf(row) !== null);
    return best ? this.proofs.pathOf(best) : null;
  }

  private rowsOf(player: PlayerId): ScoreRow[] {
    return this.scores
      .read()
      .rows()
      .filter((row) => ownerOf(row) === player);
  }
}
