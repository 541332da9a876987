import { backUp } from '../backup/back-up';
import { restore } from '../backup/restore';
import { decodeRoster, ROSTER_LIMIT_BYTES } from '../challenges/roster-text';
import { writePack } from '../levels/write-pack';
import type { Carried } from '../pages/write-page';
import { replayPath } from '../store/data-layout';
import { handleOf } from '../store/file-handle';
import { levelFilesAt, readLevelsAt } from '../store/packs/level-files';
import type { Store } from '../store/store';
import { leagueEntry } from '../store/tables/table-rows';
import type { Handlers } from './call';
import type { STORE_CALLS } from './store-calls';

/** Answers the store's calls. Run one at a time. `encodePage` makes a web page. */
export function createStoreHandlers(
  store: Store,
  encodePage: (carried: Carried) => Uint8Array,
): Handlers<typeof STORE_CALLS> {
  const { files, replays, ledger, library, autosaves, boards, scores, tables, packs } = store;
  const { disk } = files;
  return {
    'store:repair': () => store.repair(),
    'ledger:merge': (entries) => ledger.merge(entries),
    'players:forget': (player, name) => store.forget(player, name),

    'backup:save': ({ token }, household) => backUp(disk, household, token),
    'backup:restore': ({ token }, household) => restore(store, household, token),

    'round:autosave': (name, replay) => autosaves.save(name, replay),
    'round:finish': (ending, date) => store.finish(ending, date),
    'records:keep': (player, subject, best, round) =>
      store.keepRecord({ player, subject }, best, round),
    'records:find': async (player, subject) => {
      const record = await ledger.get({ kind: 'records', player, subject });
      const path = record && replayPath(record.file);
      return path && (await disk.stat(path)) ? handleOf(path) : null;
    },

    'replay:read': ({ token }) => replays.read(token),
    'replay:save': ({ token }, replay) => replays.write(token, { ...replay, autosave: null }),
    'replay:copy': (target, source) => replays.copy(source.token, target.token),
    'page:save': ({ token }, carried) => disk.write(token, encodePage(carried)),
    'bytes:save': ({ token }, bytes) => disk.write(token, bytes),

    'library:list': () => library.list(),
    'library:unfinished': (player) => autosaves.unfinished(player),
    'library:add': (replay) => library.add(replay),
    'library:annotate': ({ token }, annotations) => replays.annotate(token, annotations),

    'scores:board': (board, skipped) => boards.board(board, skipped),
    'scores:board-of-bests': (board, skipped) => boards.boardOfBests(board, skipped),
    'scores:bests': () => boards.bests(),
    'scores:history': (player) => boards.historyOf(player),
    'scores:ghost': (player, id) => boards.ghostOf(player, id),
    'scores:rename': (board, key, name, by) => scores.rename(board, key, name, by),
    'scores:remove': (board, key) => scores.remove(board, key),
    'scores:put-back': (removed) => scores.putBack(removed),

    'challenges:list': () => tables.listed(),
    'challenges:keep': (challenge, round) => tables.keepChallenge(challenge, round),
    'challenges:levels': (challenge) => tables.levelsOf(challenge),
    'challenges:set-listed': (challenges, isListed) => tables.setListed(challenges, isListed),
    'leagues:list': async () => (await ledger.all('leagues')).map(({ value }) => value),
    'leagues:save': (league) => ledger.set(leagueEntry(league)),
    'leagues:delete': (league) => ledger.delete([leagueEntry(league)]),
    'leagues:read-roster': async ({ token, name }) =>
      decodeRoster(await files.read(token, ROSTER_LIMIT_BYTES), name, files.decodeText),
    'tables:read': (challenges) => tables.contenders(challenges),
    'tables:add': (picked, job) => store.takeIn(picked, job),
    'tables:friends-best': (level) => tables.friendsBest(level),
    'tables:remove': (key) => tables.remove(key),

    'packs:list': () => packs.list(),
    'packs:deleted': () => packs.deleted(),
    'packs:read': (id) => packs.read(id),
    'packs:save': (id, pack, seen) => packs.save(id, pack, seen),
    'packs:export': ({ token }, pack) => disk.write(token, writePack(pack)),
    'levels:files': ({ token }) => levelFilesAt(disk, token),
    'levels:read': ({ token }) => readLevelsAt(files, token),
  };
}
