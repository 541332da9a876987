import { FIRST_PLAYER } from '../engine/history/identity';
import type { Household } from '../household';
import { messageOf, Refusal } from '../refusal';
import { copyKeyOf } from '../scores/merge-scores';
import { ownerOf, type ScoreRow } from '../scores/score-row';
import { KEY_FILE, PACKS_FOLDER } from '../store/data-layout';
import { shownName } from '../store/file-handle';
import { isEntry, renamed, type Entry, type Renaming } from '../store/ledger/entry';
import { ENTRY_KINDS, PLAYER_KINDS } from '../store/ledger/entry-kinds';
import type { Store } from '../store/store';
import { t } from '../text/translate';
import { FolderAdditions } from './folder-additions';
import { admitPlayers, matchPlayers, type PlayerMatch } from './match-players';
import { readBackup, type Backup } from './read-backup';
import { restoreReplays } from './restore-replays';

/** What came of a restore. */
export interface Restored {
  /** Everyone who now plays here. It is for the caller to save their settings. */
  readonly players: Household['players'];
  /** Their part of the ledger. */
  readonly entries: readonly Entry[];
  readonly added: { readonly scores: number; readonly replays: number; readonly packs: number };
  /** About what was damaged already when the backup was made. */
  readonly warnings: readonly string[];
}

/**
 * Adds the backup at a path to a store. Nothing is written until all of it has been checked. Each step
 * then passes over what is there, so a restore that was cut short is finished by doing it again.
 */
export async function restore(store: Store, ours: Household, path: string): Promise<Restored> {
  const { backup, match, players } = await prepare(store, ours, path).catch((error: unknown) => {
    const facts = { file: shownName(path), cause: messageOf(error) };
    throw new Refusal(t('{file} cannot be restored. {cause} Nothing was changed.', facts));
  });
  await store.ledger.merge(match.entries);
  await adoptKey(store, backup, match);

  const { names, added: replays } = await restoreReplays(store, backup, match);
  const renaming: Renaming = { player: match.idOf, replay: (name) => names.get(name) };
  const scores = await restoreScores(store, backup, renaming);
  const entries = [...(await backup.store.ledger.read()).entries(), ...backup.plan.entries]
    .filter((entry) => isEntry(entry) && !ENTRY_KINDS[entry.kind].local)
    .flatMap((entry) => renamed(entry, renaming) ?? []);
  await store.ledger.merge(entries);
  const packs = await restorePacks(store, backup);

  return {
    players,
    entries: (await store.ledger.read()).entries(PLAYER_KINDS),
    added: { scores, replays, packs },
    warnings: backup.plan.warnings,
  };
}

async function prepare(
  store: Store,
  household: Household,
  path: string,
): Promise<Pick<Restored, 'players'> & { backup: Backup; match: PlayerMatch }> {
  const backup = await readBackup(store.files, path);
  const key = await store.replays.key.read();
  const match = matchPlayers({ household, key }, backup, await store.ledger.read());
  return { backup, match, players: admitPlayers(household, backup.household, match).players };
}

// This mends a lost key. A key says who the first player is, so a stranger's is not taken.
async function adoptKey(
  store: Store,
  { key, household }: Backup,
  match: PlayerMatch,
): Promise<void> {
  const isSameHousehold = [FIRST_PLAYER, ...Object.keys(household.players)].every(
    (id) => match.idOf(id) === id,
  );
  if (key && isSameHousehold && !(await store.replays.key.read()))
    await store.files.disk.write(KEY_FILE, key);
}

async function restoreScores(store: Store, backup: Backup, here: Renaming): Promise<number> {
  const theirs = await backup.store.scoreFile.read();
  if (theirs.rows().length === 0 && theirs.warnings.length === 0) return 0;
  function adapt(row: ScoreRow): ScoreRow {
    const owner = here.player(ownerOf(row));
    const replay = row.replay && (here.replay(row.replay) ?? row.replay);
    return { ...row, replay, ...((row.owner ?? owner !== FIRST_PLAYER) && { owner }) };
  }
  return store.scoreFile.update((book) => {
    const known = new Set(book.rows().map(copyKeyOf));
    const isNew = (row: ScoreRow): boolean => !known.has(copyKeyOf(row));
    book.merge(theirs, (row) => [adapt(row)].find(isNew) ?? null);
    return book.rows().filter(isNew).length;
  });
}

async function restorePacks(store: Store, backup: Backup): Promise<number> {
  const [ours, theirs] = [store.files.disk, backup.store.files.disk];
  const additions = new FolderAdditions(ours, PACKS_FOLDER, await ours.list(PACKS_FOLDER));
  for (const { name } of await theirs.list(PACKS_FOLDER))
    await additions.add(name, await theirs.read(`${PACKS_FOLDER}/${name}`));
  return additions.count;
}
