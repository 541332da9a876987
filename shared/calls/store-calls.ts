import * as v from 'valibot';
import type { Restored } from '../backup/restore';
import type { RosterReading } from '../challenges/roster-text';
import type { League } from '../challenges/stored-league';
import type { Challenge } from '../engine/history/challenge';
import type { Content } from '../engine/history/definition';
import type { Pack } from '../levels/pack';
import type { PackReading } from '../levels/pack-reading';
import type { Replay } from '../replay/replay';
import type { PastScore } from '../scores/statistics';
import type { FileHandle } from '../store/file-handle';
import type { Entry } from '../store/ledger/entry';
import type { PackListing, PackSummary, PackVersion } from '../store/packs/pack-folder';
import type { LibraryEntry } from '../store/replays/replay-library';
import { challenge, count, fileName, id, isoTime, league, text, whole } from '../store/schemas';
import type { Leaderboard, RankedScore } from '../store/scores/leaderboards';
import type { Placing } from '../store/scores/score-store';
import { household } from '../store/settings/settings-schema';
import type { IntakeStep } from '../store/tables/intake';
import type { FriendsBest, KeptContender } from '../store/tables/table-rows';
import { call } from './call';
import {
  annotations,
  boardId,
  bytes,
  entries,
  file,
  gameId,
  job,
  libraryFile,
  listOf,
  outsideFile,
  pack,
  packId,
  partialReplay,
  replay,
  rowKey,
} from './argument-schemas';

/** The calls that the store answers, in the same way wherever its disk is. */
export const STORE_CALLS = {
  /** Clears up after a crash or damage, and says what was lost. */
  'store:repair': call().returns<readonly string[]>(),
  'ledger:merge': call(entries).returns<void>(),
  /** Deletes what was only a player's, given their name. See docs/players.md for what stays. */
  'players:forget': call(id, text).returns<void>(),

  /** Writes a backup, given the players. Gives the names of the library's files that it left out. */
  'backup:save': call(outsideFile, household, job).returns<readonly string[]>('stoppable'),
  /** Adds a backup to what is here, given the players. */
  'backup:restore': call(file, household, job).returns<Restored>('stoppable'),

  /** Writes a round in play to the library's file of that name. Gives the round that made way. */
  'round:autosave': call(fileName, partialReplay).returns<LibraryEntry | null>(),
  /** Puts an ending, with its date, wherever it counts. Gives its place in the top 10. */
  'round:finish': call(replay, isoTime).returns<Placing | null>(),
  /** Keeps a round as the replay of a player's record for a subject, with its figure. */
  'records:keep': call(id, text, whole, replay).returns<void>(),
  'records:find': call(id, text).returns<FileHandle | null>(),

  'replay:read': call(file, job).returns<Replay>('apart'),
  'replay:save': call(outsideFile, replay).returns<void>(),
  'replay:copy': call(outsideFile, file).returns<void>(),
  'page:save': call(outsideFile, v.union([replay, pack])).returns<void>(),
  'bytes:save': call(outsideFile, bytes).returns<void>(),

  'library:list': call().returns<readonly LibraryEntry[]>(),
  /** A player's rounds to continue, newest first, without reading the rest of the library. */
  'library:unfinished': call(id).returns<readonly LibraryEntry[]>(),
  /** Adds a round for good, in a file that is named after its title. */
  'library:add': call(replay).returns<FileHandle>(),
  'library:annotate': call(libraryFile, annotations).returns<void>(),

  /** The ten rows of a board after so many. */
  'scores:board': call(boardId, count).returns<Leaderboard>(),
  /** The same, with each name's best row alone. */
  'scores:board-of-bests': call(boardId, count).returns<Leaderboard>(),
  /** Each player's first row on every board. */
  'scores:bests': call().returns<readonly RankedScore[]>(),
  /** Every score of a player's, oldest first. */
  'scores:history': call(id).returns<readonly PastScore[]>(),
  /** The replay of a player's highest score that has one. */
  'scores:ghost': call(id, gameId).returns<FileHandle | null>(),
  /** Changes the name on a row, for the player who asks. */
  'scores:rename': call(boardId, rowKey, text, id).returns<Placing>(),
  /** Deletes a row, or with no key a whole board, and gives what `scores:put-back` takes. */
  'scores:remove': call(boardId, v.nullable(rowKey)).returns<string>(),
  'scores:put-back': call(v.string()).returns<void>(),

  /** The installation's challenges, but for those that were taken off the list. */
  'challenges:list': call().returns<readonly Challenge[]>(),
  /** Keeps a challenge on players' levels, given any round of it. */
  'challenges:keep': call(challenge, replay).returns<void>(),
  'challenges:levels': call(challenge).returns<Content | null>(),
  /** Puts challenges on that list, or takes them off it. Their tables and tries stay. */
  'challenges:set-listed': call(v.array(challenge), v.boolean()).returns<void>(),
  'leagues:list': call().returns<readonly League[]>(),
  'leagues:save': call(league).returns<void>(),
  'leagues:delete': call(league).returns<void>(),
  /** The members in a roster's file. */
  'leagues:read-roster': call(outsideFile).returns<RosterReading>(),
  /** The rounds on each of some challenges' tables. */
  'tables:read': call(listOf(challenge)).returns<readonly (readonly KeptContender[])[]>(),
  /** Ranks some more of a heap of files. It goes on where the last call with that job left off. */
  'tables:add': call(listOf(file), job).returns<IntakeStep>(),
  /** A friend's best round on the level that has a key. */
  'tables:friends-best': call(text).returns<FriendsBest | null>(),
  /** Takes a row off its table, and gives the entries whose merging puts it back. */
  'tables:remove': call(text).returns<readonly Entry[]>(),

  'packs:list': call().returns<PackListing>(),
  /** Those that were deleted. One can still be read, and saving it brings it back. */
  'packs:deleted': call().returns<readonly PackSummary[]>(),
  'packs:read': call(packId).returns<PackVersion & { readonly pack: Pack }>(),
  /** Writes a pack, or with null deletes it, given the checksum with which it was last seen. */
  'packs:save': call(packId, v.nullable(pack), v.nullable(text)).returns<PackVersion>(),
  'packs:export': call(outsideFile, pack).returns<void>(),
  /** The files in a folder that may hold levels. A file stands for itself. */
  'levels:files': call(file).returns<readonly FileHandle[]>(),
  /** The levels in a pack, a replay or another game's set. */
  'levels:read': call(file).returns<PackReading>(),
};
