import type { Replay, ReplaySummary } from '../../replay/replay';
import type { SlotKind } from './slots';
import { ScoreBook } from '../../scores/score-book';
import { toFileName } from '../../text/file-name';
import { replayPath, REPLAYS_FOLDER } from '../data-layout';
import type { Disk } from '../disk';
import { handleOf, type FileHandle } from '../file-handle';
import { replayOf } from '../ledger/entry';
import type { Kind } from '../ledger/entry-kinds';
import type { Ledger } from '../ledger/ledger';
import type { LedgerFolder } from '../ledger/ledger-folder';
import type { ScoreFile } from '../scores/score-file';
import { isKeptForGood } from './kept-for-good';
import type { FileSummary, ReplayFiles } from './replay-files';

/** A replay in the library, as its file describes itself. */
export interface LibraryEntry extends ReplaySummary {
  readonly file: FileHandle;
  /** ISO 8601: when it was recorded or, if the file does not say, last changed. */
  readonly date: string;
  /** What refers to it. If nothing does, it is `kept` for good. */
  readonly use: ReplayUse;
  /** The kind of slot that it can be continued from, if any. */
  readonly slot: SlotKind | null;
}

/** What a replay in the library is there for. */
type ReplayUse = 'score' | Kind | 'kept';

/** The `replays` folder. What a file is for is said by the scores and entries that refer to it. */
export class ReplayLibrary {
  constructor(
    private readonly disk: Disk,
    private readonly replays: ReplayFiles,
    private readonly ledger: LedgerFolder,
    private readonly scores: ScoreFile,
  ) {}

  /** Every replay, newest first. The library opens even if the scores do not. */
  async list(): Promise<LibraryEntry[]> {
    const ledger = await this.ledger.read();
    const uses = usesOf(ledger, await this.scores.read().catch(() => ScoreBook.empty()));
    const slots = new Map(ledger.all('to-continue').map(({ value }) => [value.file, value.slot]));
    const entries: LibraryEntry[] = [];
    for (const info of await this.disk.list(REPLAYS_FOLDER)) {
      const { name } = info;
      const summary = !name.startsWith('.') && (await this.replays.summary(replayPath(name), info));
      if (summary) entries.push(toEntry(name, summary, uses.get(name) ?? 'kept', slots.get(name)));
    }
    const timed = entries.map((entry) => ({ entry, time: Date.parse(entry.date) }));
    return timed.sort((a, b) => b.time - a.time).map(({ entry }) => entry);
  }

  /** Adds a round for good, in a file that is named after its title. */
  async add(replay: Replay): Promise<FileHandle> {
    const taken = (await this.disk.list(REPLAYS_FOLDER)).map(({ name }) => name);
    const path = replayPath(toFileName(replay.title, 'rewind', taken));
    await this.replays.write(path, { ...replay, autosave: null });
    return handleOf(path);
  }

  /**
   * Deletes the replays that something has just displaced, except those that are still of use. Nothing
   * else ever deletes one. A replay that will not go does no harm, so this never fails.
   */
  async release(names: readonly string[]): Promise<void> {
    if (names.length === 0) return;
    try {
      const uses = usesOf(await this.ledger.read(), await this.scores.read());
      for (const path of names.filter((name) => !uses.has(name)).map(replayPath)) {
        const summary = await this.replays.summary(path);
        if (summary && !isKeptForGood(summary)) await this.replays.remove(path);
      }
    } catch {
      // It stays in Replays.
    }
  }
}

/** A file of the library as the page sees it. */
export function toEntry(
  name: string,
  { changed, ...facts }: FileSummary,
  use: ReplayUse,
  slot: SlotKind | null = null,
): LibraryEntry {
  const date = facts.recorded ?? new Date(changed).toISOString();
  // A spread that adds fields is many times slower, and a library has thousands of files.
  return Object.assign(facts, { file: handleOf(replayPath(name)), date, use, slot });
}

function usesOf(ledger: Ledger, scores: ScoreBook): Map<string, ReplayUse> {
  const uses = new Map<string, ReplayUse>();
  for (const entry of ledger.entries()) {
    const name = replayOf(entry);
    if (name !== undefined && !uses.has(name)) uses.set(name, entry.kind);
  }
  for (const { replay } of scores.rows()) if (replay !== null) uses.set(replay, 'score');
  return uses;
}
