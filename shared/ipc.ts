import type { ChallengeChannels } from './channels/challenges';
import type { CommandId } from './commands';
import type { RoundKey } from './engine/history/identity';
import type { ExportChannels } from './channels/export';
import type { HousekeepingChannels } from './channels/housekeeping';
import type { PackChannels } from './channels/packs';
import type { RecordChannels } from './channels/records';
import type { Annotations } from './replay/annotate';
import type { InputTrack, Replay, ReplaySummary, Revision } from './replay/replay';
import type { SlotKind } from './replay/slots';
import type { Roster } from './roster';
import type { BoardId, RowKey, ScoreRow } from './scores/score-row';

/** Stands for a file that the user picked, dropped or has in the library. The page sees no paths. */
export interface FileHandle {
  /** Opaque. The same file always has the same token while the app runs. */
  readonly token: string;
  /** The file's name without its folder, for messages. */
  readonly name: string;
}

/** A kept round, as its file describes itself. */
export interface LibraryEntry extends ReplaySummary {
  readonly file: FileHandle;
  /** ISO 8601: when it was recorded or, if the file does not say, last changed. */
  readonly date: string;
  /**
   * Why it is there: it is in an autosave slot, was displaced from one, proves a score, is a drawing
   * or has a title, or was put there by hand. Only a `recent` one is ever pruned.
   */
  readonly kept: 'continue' | 'recent' | 'score' | 'kept' | 'other';
  /** The kind of slot that it is in, if any. */
  readonly slot: SlotKind | null;
}

/** A score in its place on a board. */
export interface RankedScore extends ScoreRow {
  readonly rank: number;
  /** Null when the row has no replay, or its file is gone. */
  readonly file: FileHandle | null;
}

/** The head of one board. */
export interface Leaderboard {
  readonly id: BoardId;
  readonly top: readonly RankedScore[];
  /** How many rows the whole board has. */
  readonly total: number;
  /** About lines of the score file that could not be read. */
  readonly warnings: readonly string[];
}

/** Where a finished round stands. */
export interface Placing {
  readonly board: Leaderboard;
  /** The round's own row: its best ending on this board, which may be an earlier one. */
  readonly row: RankedScore;
  /** False when an earlier ending of this round scored as much or more, and was kept. */
  readonly entered: boolean;
}

/** What the page needs to draw its first screen. */
export interface Startup {
  readonly roster: Roster;
  readonly platform: 'mac' | 'other';
  /** Things the user should know, such as a damaged settings file that was set aside. */
  readonly warnings: readonly string[];
  /** After a crash of the page, the autosave of the round that was in play. */
  readonly recover: FileHandle | null;
}

/** Every request that the page can make of the main process. A failure rejects with a sentence. */
export interface Channels
  extends ChallengeChannels, ExportChannels, HousekeepingChannels, PackChannels, RecordChannels {
  /** Also tells the main process that the page now listens for notices. */
  'app:start': () => Startup;
  /** Clears up after any crash: enters the scores that it cut short, and deletes half-written files. */
  'app:mend': () => void;
  /** Answers the `closing` notice: the round is saved, and the window may close. */
  'app:close': () => void;
  'window:toggle-full-screen': () => void;
  /** Holds the screensaver off, or lets it start again. */
  'window:keep-awake': (awake: boolean) => void;
  /** Greys out the native menu's other commands. */
  'menu:enable': (commands: readonly CommandId[]) => void;
  'clipboard:write': (text: string) => void;
  'settings:save': (roster: Roster) => void;

  /** The native Open dialog; null if it was cancelled. */
  'replay:pick': () => FileHandle | null;
  /** Parses a file off the main thread. The main line is only its first piece. `job` is any number. */
  'replay:read': (file: FileHandle, job: number) => Replay;
  /** The main line's next piece, or null after the last. */
  'replay:read-on': (job: number) => InputTrack | null;
  'replay:cancel': (job: number) => void;
  /** Begins a long replay, its tracks empty, that a request will refer to as `SENT_AHEAD`. */
  'replay:send': (outline: Replay) => void;
  /** The next piece of one of its tracks, which are numbered as `tracksOf` lists them. */
  'replay:send-on': (track: number, piece: InputTrack) => void;
  /** Puts a file that the user opened at the top of Open Recent. */
  'replay:remember': (file: FileHandle) => void;
  /** The native Save dialog; the file that was written, or null if it was cancelled. */
  'replay:save': (replay: Replay) => FileHandle | null;
  /**
   * Writes a round in play to its slot. It replaces the autosave of the same round at `previous`,
   * wherever that is; anything else in the slot moves to the recent rounds. The main line may leave
   * out a start that it shares with the autosave before. Gives the round that made way, if one did.
   */
  'replay:autosave': (replay: Replay, previous: Revision | null) => LibraryEntry | null;

  'library:list': () => readonly LibraryEntry[];
  /** The rounds that can be continued, every player's, newest first, without reading the rest of the library. */
  'library:unfinished': () => readonly LibraryEntry[];
  /** Takes a pause from a pure round that was put aside. False if the library has no such round. */
  'library:count-pause': (round: RoundKey) => boolean;
  /** Adds a round to the library for good, in a file named after its title. */
  'library:add': (replay: Replay) => FileHandle;
  /** Changes a file's title or bookmarks. False, with nothing changed, if it is not in the library. */
  'library:annotate': (file: FileHandle, annotations: Omit<Annotations, 'player'>) => boolean;
  /** The native Save dialog, for a copy of the file. */
  'library:export': (file: FileHandle) => FileHandle | null;
  'library:reveal': (file: FileHandle) => void;
  'library:trash': (file: FileHandle) => void;

  /** The head of a board, or the ten rows after those that are `skipped`. */
  'scores:board': (board: BoardId, skipped?: number) => Leaderboard;
  /** Each player's first row on every board. */
  'scores:bests': () => readonly RankedScore[];
  /** Enters a finished, ranked round under `replay.player`, and keeps its replay as proof. */
  'scores:enter': (replay: Replay) => Placing;
  /** Changes the name on a row, and in that row's replay. */
  'scores:rename': (board: BoardId, key: RowKey, name: string) => Placing;
}

type Answer<Channel extends keyof Channels> = ReturnType<Channels[Channel]>;

/** What answers each channel. */
export type Handlers = {
  readonly [Channel in keyof Channels]: (
    ...args: Parameters<Channels[Channel]>
  ) => Answer<Channel> | Promise<Answer<Channel>>;
};

/** Everything that the main process tells the page unasked, with its payload. */
export interface Notices {
  /** A choice in the native menu. */
  command: CommandId;
  /** The native menu has opened, and takes the keys. */
  'menu-opened': null;
  /** A file from the command line, a double click or Open Recent. */
  open: FileHandle;
  /** The files and folders that were dropped on the window together. */
  drop: readonly FileHandle[];
  /** The window is about to close. The page saves its round, then sends `app:close`. */
  closing: null;
  /** Something went wrong outside any request. */
  warning: string;
}

/** All that the preload gives the page, as `window.arcade`. */
export interface Bridge {
  request<Channel extends keyof Channels>(
    channel: Channel,
    ...args: Parameters<Channels[Channel]>
  ): Promise<ReturnType<Channels[Channel]>>;
  listen<Notice extends keyof Notices>(
    notice: Notice,
    listener: (payload: Notices[Notice]) => void,
  ): void;
}
