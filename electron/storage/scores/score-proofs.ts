import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { modeKey } from '../../../shared/engine/game';
import { isSameRound } from '../../../shared/engine/history/identity';
import { roundKeyOf, type ReplaySummary } from '../../../shared/replay/replay';
import { rowKeyOf, type ScoreRow } from '../../../shared/scores/score-row';
import type { ReplayFiles } from '../replays/replay-files';

/** Finds the replays that the rows of the score file name. */
export class ScoreProofs {
  constructor(
    readonly folder: string,
    private readonly files: ReplayFiles,
  ) {}

  /** The path of a name in the library. */
  inFolder(name: string): string {
    return join(this.folder, name);
  }

  /** What a row's file says of its round. */
  summaryOf(row: ScoreRow): ReplaySummary | null {
    const path = this.pathOf(row);
    return path === null ? null : this.files.summary(path);
  }

  /** The file that a row names, if it is there and no link, which could lead out of the folder. */
  pathOf({ replay }: ScoreRow): string | null {
    if (replay === null) return null;
    const path = this.inFolder(replay);
    try {
      return lstatSync(path).isFile() ? path : null;
    } catch {
      return null;
    }
  }

  /** The same, only if it holds the row's own round: an edited row can name any file. */
  proofOf(row: ScoreRow): string | null {
    const round = this.summaryOf(row);
    if (!round || modeKey(round.definition.id) !== modeKey(row)) return null;
    return isSameRound(roundKeyOf(round), rowKeyOf(row)) ? this.pathOf(row) : null;
  }
}
