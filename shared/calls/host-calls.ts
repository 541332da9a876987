import * as v from 'valibot';
import { COMMAND_IDS } from '../commands';
import type { Household } from '../household';
import type { InputTrack } from '../replay/replay';
import type { FileHandle } from '../store/file-handle';
import type { Entry } from '../store/ledger/entry';
import { count, text } from '../store/schemas';
import { household } from '../store/settings/settings-schema';
import { call } from './call';
import { FILE_KINDS } from './file-kinds';
import {
  bytes,
  file,
  job,
  libraryFile,
  listOf,
  outsideFile,
  partialReplay,
  track,
} from './argument-schemas';

const PICKS = [
  'replay',
  'replays',
  'replay-folders',
  'roster',
  'levels',
  'level-folder',
  'backup',
] as const;

/** What an Open dialog asks for. Linux and Windows cannot offer files and folders at once. */
export type Wanted = (typeof PICKS)[number];

/** What the page needs to draw its first screen. */
export interface Startup {
  readonly household: Household;
  /** Every player's part of the ledger. */
  readonly entries: readonly Entry[];
  readonly platform: 'mac' | 'other';
  /** Things the user should know, such as a damaged settings file that was set aside. */
  readonly warnings: readonly string[];
  /** After a crash of the page, the autosave of the round that was in play. */
  readonly recover: FileHandle | null;
}

/** The calls that each platform answers in its own way. */
export const HOST_CALLS = {
  'app:start': call().returns<Startup>(),
  /** Says that the page now listens for notices. */
  'app:listen': call().returns<void>(),
  /** Answers the `closing` notice: with null if all is saved, and otherwise with the cause. */
  'app:close': call(v.nullable(v.string())).returns<void>(),
  'window:toggle-full-screen': call().returns<void>(),
  /** Holds the screensaver off, or lets it start again. */
  'window:keep-awake': call(v.boolean()).returns<void>(),
  /** Greys out the native menu's other commands. */
  'menu:enable': call(listOf(v.picklist(COMMAND_IDS))).returns<void>(),
  'clipboard:write': call(v.pipe(v.string(), v.maxLength(4000))).returns<void>(),
  'settings:save': call(household).returns<void>(),
  /** Stops long work, whether it is running or waiting. */
  'work:cancel': call(job).returns<void>(),

  /** The files that the player picks; none if they cancel. */
  'dialog:open': call(v.picklist(PICKS)).returns<readonly FileHandle[]>(),
  /** The file that the player names, given a name to suggest; null if they cancel. */
  'dialog:save': call(v.picklist(FILE_KINDS), text).returns<FileHandle | null>(),
  /** Puts a file at the top of Open Recent. */
  'file:remember': call(file).returns<void>(),
  'file:reveal': call(libraryFile).returns<void>(),
  'file:trash': call(libraryFile).returns<void>(),
  /** Other games' level sets in the usual places. */
  'levels:installed': call().returns<readonly FileHandle[]>(),

  /** Gives the number of a video that is then written in pieces, out of sight. */
  'video:begin': call(outsideFile).returns<number>(),
  'video:write': call(count, bytes, count).returns<void>(),
  /** Gives the video its name, in place of any file that had it. */
  'video:finish': call(count).returns<void>(),
  /** Deletes a video, unless it is finished. */
  'video:discard': call(count).returns<void>(),

  /** Between processes: begins a long replay, its tracks empty, that a call will refer to. */
  'pieces:begin': call(partialReplay).returns<void>(),
  /** The next piece of one of its tracks, which are numbered as `tracksOf` lists them. */
  'pieces:send': call(count, track).returns<void>(),
  /** The next piece of the main line that a job has read, or null after the last. */
  'pieces:fetch': call(job).returns<InputTrack | null>(),
};
