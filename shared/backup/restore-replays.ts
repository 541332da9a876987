import { rulesKey } from '../engine/game';
import type { PlayerId } from '../engine/history/identity';
import { groupBy } from '../group-by';
import { decodeReplay } from '../replay/decode-replay';
import type { Replay, ReplaySummary } from '../replay/replay';
import { replayPath, REPLAYS_FOLDER } from '../store/data-layout';
import type { FileInfo } from '../store/disk';
import type { Store } from '../store/store';
import { FolderAdditions } from './folder-additions';
import type { PlayerMatch } from './match-players';
import type { Backup } from './read-backup';

interface Held {
  readonly name: string;
  readonly round: ReplaySummary;
}

/**
 * Adds a backup's replays to the library. No round comes twice, and none here is replaced. Gives the
 * name here of each by its name in the backup, but for a round that has gone on here.
 */
export async function restoreReplays(
  ours: Store,
  { store: theirs, plan, key }: Backup,
  match: PlayerMatch,
): Promise<{ names: Map<string, string>; added: number }> {
  const { disk, decodeText } = ours.files;
  const files = await disk.list(REPLAYS_FOLDER);
  const additions = new FolderAdditions(disk, REPLAYS_FOLDER, files);
  const rounds = groupBy(await roundsIn(ours, files), ({ round }) => keyOf(round));
  // With one key, a round of theirs is ours as it stands.
  const isSameKey = key === (await ours.replays.key.read());

  async function restore(path: string, name: string): Promise<string | null> {
    const round = await theirs.replays.summary(path);
    const bytes = await theirs.files.disk.read(path);
    // A file that does not open, or says too little of its round, is known only by its bytes.
    if (!round || round.frames === null || (round.id ?? round.recorded) === null)
      return additions.add(name, bytes);

    const copies = rounds.get(keyOf(round))?.filter((held) => hasTitle(held, name, round)) ?? [];
    if (!isSameKey) for (const held of copies) await reseal(held.name);
    const twins = copies.filter((held) => isTwin(held.round, round));
    const twin = twins.find((held) => held.name === name) ?? twins[0];
    if (twin) return twin.name;
    if (round.autosave && copies.some((held) => hasGoneOn(held.round, round))) return null;

    const [target, amendment] = [additions.claim(name), plan.amendments.get(path)];
    const replay =
      !isSameKey || amendment ? await theirs.replays.read(path).catch(() => null) : null;
    if (replay?.owner) await seal(target, { ...replay, ...amendment }, replay.owner);
    else await disk.write(replayPath(target), bytes);
    return target;
  }

  // A file here that their key sealed is one that we recorded before our own key was lost.
  async function reseal(name: string): Promise<void> {
    const sealer = await theirs.replays.key.forReading();
    const replay = await disk
      .read(replayPath(name))
      .then((bytes) => decodeReplay(bytes, name, decodeText, sealer))
      .catch(() => null);
    if (replay?.owner) await seal(name, replay, replay.owner);
  }

  // Sealed anew with our key, the round can be continued here as it could be there.
  function seal(name: string, replay: Replay, theirOwner: PlayerId): Promise<void> {
    return ours.replays.write(replayPath(name), { ...replay, owner: match.idOf(theirOwner) });
  }

  const library = (await theirs.files.disk.list(REPLAYS_FOLDER))
    .map(({ name }) => [replayPath(name), name] as const)
    .filter(([path]) => !plan.retired.has(path));
  const names = new Map<string, string>();
  for (const [path, name] of [...library, ...plan.moves]) {
    const here = await restore(path, name);
    if (here !== null) names.set(name, here);
  }
  return { names, added: additions.count };
}

async function roundsIn({ replays }: Store, files: readonly FileInfo[]): Promise<Held[]> {
  const held: Held[] = [];
  for (const file of files) {
    const round = await replays.summary(replayPath(file.name), file);
    if (round) held.push({ name: file.name, round });
  }
  return held;
}

// Two computers' rounds without ids may share a seed, but hardly the second they began in too.
function keyOf({ definition, id, recorded }: ReplaySummary): string {
  return JSON.stringify([rulesKey(definition.id), id ?? [definition.seed, recorded]]);
}

/** Whether a file here leaves no title to gain. One with the same name was given its title later. */
function hasTitle({ name, round }: Held, theirName: string, { title }: ReplaySummary): boolean {
  return name === theirName || title === '' || title === round.title;
}

// An autosave is played over, so it cannot stand in for any other file.
function isTwin(ours: ReplaySummary, theirs: ReplaySummary): boolean {
  const isSameUse = (ours.autosave === null) === (theirs.autosave === null);
  return isSameUse && ours.frames === theirs.frames && ours.rewinds === theirs.rewinds;
}

function hasGoneOn(ours: ReplaySummary, theirs: ReplaySummary): boolean {
  const isOver = theirs.autosave === 'finished' && ours.frames === theirs.frames;
  return isOver || ours.rewinds > theirs.rewinds || Number(ours.frames) > Number(theirs.frames);
}
