import { join } from 'node:path';
import type { LevelScore } from '../../../shared/channels/packs';
import type { PlayerId } from '../../../shared/engine/history/identity';
import { writeAtomically } from '../files/atomic-write';
import { LEVEL_BESTS_FOLDER } from '../files/data-layout';
import { decodeText } from '../files/decode-text';
import { deleteFile } from '../files/disk';
import { explain } from '../files/file-errors';
import { readFileIfPresent } from '../files/read-file';

const SIZE_LIMIT_BYTES = 16 * 1024 * 1024;
const SCORE_LINE = /^(\S+)\t(\d+)\t(-?\d+)\s*$/gm;

/**
 * A text file for each player, with a line for each best: the level's key, the rules and the score.
 * Lines are only ever added and the highest counts, so two copies merge by being joined.
 */
export class LevelBests {
  constructor(private readonly dataFolder: string) {}

  /** A player's best on each level under each version of the rules. */
  of(player: PlayerId): LevelScore[] {
    const scores = [...this.textOf(player).matchAll(SCORE_LINE)]
      .map(([, key = '', rules, score]) => ({ key, rules: Number(rules), score: Number(score) }))
      .sort((one, other) => one.score - other.score);
    return [...new Map(scores.map((each) => [`${each.key} ${each.rules}`, each])).values()];
  }

  /** Keeps a score if it is the player's best on its level, and gives their best before it. */
  async enter(player: PlayerId, { key, rules, score }: LevelScore): Promise<number | null> {
    const before = this.of(player).find((best) => best.key === key && best.rules === rules);
    if (!before || score > before.score) {
      const text = `${this.textOf(player).trimEnd()}\n${key}\t${rules}\t${score}\n`;
      await writeAtomically(this.pathOf(player), text.trimStart());
    }
    return before?.score ?? null;
  }

  /** Joins the text of another such file to a player's. */
  async merge(player: PlayerId, theirs: string): Promise<void> {
    const lines = new Set(`${this.textOf(player)}\n${theirs}`.split(/\r?\n/).filter(Boolean));
    await writeAtomically(this.pathOf(player), [...lines, ''].join('\n'));
  }

  /** Deletes a player's bests. */
  async forget(player: PlayerId): Promise<void> {
    const path = this.pathOf(player);
    await deleteFile(path).catch((error: unknown) => {
      throw explain(error, path, 'saved');
    });
  }

  private textOf(player: PlayerId): string {
    const bytes = readFileIfPresent(this.pathOf(player), SIZE_LIMIT_BYTES);
    return bytes ? decodeText(bytes).text : '';
  }

  private pathOf(player: PlayerId): string {
    return join(this.dataFolder, LEVEL_BESTS_FOLDER, `${player}.txt`);
  }
}
