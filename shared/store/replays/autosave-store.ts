import { isPractice } from '../../engine/history/fairness';
import type { PlayerId } from '../../engine/history/identity';
import { findGame } from '../../games/registry';
import type { InputTrack, Replay, ReplaySummary } from '../../replay/replay';
import type { SlotKind } from './slots';
import { joinTrack } from '../../replay/track-pieces';
import { t } from '../../text/translate';
import { replayPath } from '../data-layout';
import { fileRefusal } from '../disk';
import { subjectKey } from '../ledger/entry';
import type { LedgerFolder } from '../ledger/ledger-folder';
import { isKeptForGood } from './kept-for-good';
import type { FileSummary, ReplayFiles } from './replay-files';
import { toEntry, type LibraryEntry, type ReplayLibrary } from './replay-library';
import { endingName } from './replay-names';

/** How many rounds that have left their slots stay of each player, and as many again on own levels. */
const RECENT_ROUNDS = 20;

/** The rounds that are saved unasked: those to continue, and the recent ones that made way. */
export class AutosaveStore {
  /** The main line that was last written, which the next autosave most likely builds on. */
  private last: { readonly path: string; readonly main: InputTrack } | null = null;

  constructor(
    private readonly replays: ReplayFiles,
    private readonly ledger: LedgerFolder,
    private readonly library: ReplayLibrary,
  ) {}

  /**
   * Writes a round in play to its own file. The main line may leave out a start that the file has
   * already. Gives the unfinished round whose slot it has taken, if there was one.
   */
  async save(name: string, partial: Replay): Promise<LibraryEntry | null> {
    const path = replayPath(name);
    const player = partial.owner;
    // The replays of scores, records and tables are not autosaves, and are never played over.
    if (player === null || (await this.replays.summary(path))?.autosave === null)
      throw fileRefusal(path, 'saved', t('Another replay has that name.'));
    if (partial.autosave === 'finished' && (await this.yieldToEnding(name, partial))) return null;

    const replay = { ...partial, main: await this.wholeLine(path, partial.main) };
    await this.replays.write(path, replay);
    this.last = { path, main: replay.main };
    if (replay.autosave !== 'finished') return this.takeSlot(player, name, replay);
    await this.setAside(player, name, replay);
    return null;
  }

  /** A player's rounds to continue, the last played first. */
  async unfinished(player: PlayerId): Promise<LibraryEntry[]> {
    const found: (readonly [FileSummary, LibraryEntry])[] = [];
    for (const { value, ...key } of await this.ledger.all('to-continue')) {
      const summary = key.player === player && (await this.replays.summary(replayPath(value.file)));
      if (summary) found.push([summary, toEntry(value.file, summary, 'to-continue', value.slot)]);
    }
    return found.sort(([a], [b]) => b.changed - a.changed).map(([, entry]) => entry);
  }

  // An ending that counts has a replay of its own, so the round need not be in the library twice.
  private async yieldToEnding(name: string, round: Replay): Promise<boolean> {
    const ending = replayPath(endingName(round));
    if (!(await this.replays.summary(ending))) return false;
    await this.replays.annotate(ending, { title: round.title, bookmarks: round.bookmarks });
    await this.unlist(name);
    await this.replays.remove(replayPath(name));
    return true;
  }

  private async wholeLine(path: string, main: InputTrack): Promise<InputTrack> {
    if (main.at === 0) return main;
    const written = this.last?.path === path ? this.last : await this.replays.read(path);
    return joinTrack([written.main, main]);
  }

  private async takeSlot(
    player: PlayerId,
    file: string,
    round: Replay,
  ): Promise<LibraryEntry | null> {
    const slot = slotKindOf(round);
    const subject = subjectKey(round.definition.id, slot);
    const key = { kind: 'to-continue', player, subject } as const;
    const held = (await this.ledger.get(key))?.file;
    if (held === file) return null;
    const displaced = held === undefined ? null : await this.replays.summary(replayPath(held));
    await this.unlist(file);
    await this.ledger.set({ ...key, value: { slot, file } });
    if (held === undefined || !displaced) return null;
    await this.setAside(player, held, displaced);
    return toEntry(held, displaced, 'recent');
  }

  private async setAside(player: PlayerId, file: string, round: ReplaySummary): Promise<void> {
    await this.unlist(file);
    if (isKeptForGood(round)) return;
    // Testing a level makes a round every few seconds, which must not push out those of other modes.
    const onOwnLevels = findGame(round.definition.id)?.levels !== undefined;
    const recent = (await this.ledger.all('recent'))
      .filter((entry) => entry.player === player && entry.value.onOwnLevels === onOwnLevels)
      .sort((a, b) => b.value.order - a.value.order);
    // They are numbered and not dated, so that a wrong clock cannot push out the newest.
    const order = (recent[0]?.value.order ?? 0) + 1;
    const value = { order, onOwnLevels, file };
    await this.ledger.set({ kind: 'recent', player, subject: file, value });
    const surplus = recent.slice(RECENT_ROUNDS - 1);
    await this.ledger.delete(surplus);
    await this.library.release(surplus.map(({ value }) => value.file));
  }

  /** Takes a file out of its slot, or from among the recent rounds. */
  private async unlist(file: string): Promise<void> {
    const entries = [
      ...(await this.ledger.all('to-continue')),
      ...(await this.ledger.all('recent')),
    ];
    await this.ledger.delete(entries.filter(({ value }) => value.file === file));
  }
}

/** The kind of slot that a round is autosaved in. */
function slotKindOf(round: Replay): SlotKind {
  if (round.challenge) return 'challenge';
  if (round.ghost) return 'race';
  return isPractice(round) && findGame(round.definition.id)?.scored ? 'practice' : 'main';
}
