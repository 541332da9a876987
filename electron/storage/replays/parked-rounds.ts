import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { TryRecord } from '../../../shared/challenges/tries';
import { modeKey, rulesKey } from '../../../shared/engine/game';
import { findGame, GAMES } from '../../../shared/games/registry';
import type { ReplaySummary } from '../../../shared/replay/replay';
import { writeAtomically } from '../files/atomic-write';
import { PARKED_FILE } from '../files/data-layout';
import { readFileIfPresent } from '../files/read-file';

const ROUNDS_NOTED = 1000;
const SIZE_LIMIT_BYTES = 1024 * 1024;

/**
 * `parked.txt`: a line for each pure round that was put aside, and whose seed its owner has not
 * played since. A replay cannot say that of itself, as an older copy of it would say the same.
 */
export class ParkedRounds {
  private readonly path: string;

  /** `inSlots` gives the rounds that were put aside before there was such a file. */
  constructor(
    dataFolder: string,
    private readonly inSlots: () => readonly ReplaySummary[],
  ) {
    this.path = join(dataFolder, PARKED_FILE);
  }

  /** Whether a round says that it goes on at no cost, though its seed has been played further. */
  isOutdated(round: ReplaySummary): boolean {
    return isParkedPure(round) && !isListedIn(this.text(), round);
  }

  /** Whether a round is a pure one that was put aside, and has not been played since. */
  goesOnFree(round: ReplaySummary): boolean {
    return isParkedPure(round) && !this.isOutdated(round);
  }

  /** Notes an autosave, before it is written. */
  async note(round: ReplaySummary): Promise<void> {
    const others = this.lines().filter((line) => !line.startsWith(seedPrefixOf(round)));
    await this.write(
      isParkedPure(round) ? [...others, lineOf(round)].slice(-ROUNDS_NOTED) : others,
    );
  }

  /** Notes that a player has watched somebody else play a seed, which tells as much as playing it. */
  async noteWatched({ player, seed, ...mode }: TryRecord): Promise<void> {
    const seen = GAMES.filter(({ id }) => modeKey(id) === modeKey(mode)).map(({ id }) =>
      seedPrefixOf({ owner: player, definition: { id, seed } }),
    );
    await this.write(this.lines().filter((line) => !seen.some((start) => line.startsWith(start))));
  }

  /** The list as its file has it, or would. */
  text(): string {
    return toText(this.lines());
  }

  private async write(lines: readonly string[]): Promise<void> {
    if (lines.join() === this.lines().join() && existsSync(this.path)) return;
    await writeAtomically(this.path, toText(lines));
  }

  private lines(): string[] {
    const text = readFileIfPresent(this.path, SIZE_LIMIT_BYTES)?.toString();
    if (text !== undefined) return text.split(/\r?\n/).filter(Boolean);
    return this.inSlots()
      .filter((round) => round.id === null && isParkedPure(round))
      .map(lineOf);
  }
}

/** Whether the text of such a list has a round as it stands. */
export function isListedIn(text: string, round: ReplaySummary): boolean {
  return `\n${text}`.includes(`\n${lineOf(round)}\n`);
}

function toText(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}

function isParkedPure({ autosave, ranked, rewinds, definition }: ReplaySummary): boolean {
  return autosave === 'parked' && ranked && rewinds === 0 && !!findGame(definition.id)?.scored;
}

function seedPrefixOf({ owner, definition }: Pick<ReplaySummary, 'owner' | 'definition'>): string {
  return `${owner} ${rulesKey(definition.id)} ${definition.seed} `;
}

function lineOf(round: ReplaySummary): string {
  return seedPrefixOf(round) + [round.id ?? '-', round.frames, round.pauses].join(' ');
}
