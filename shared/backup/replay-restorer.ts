import { rulesKey } from '../engine/game';
import type { Amendment } from '../migration/plan';
import { decodeReplay } from '../replay/decode-replay';
import type { Replay, ReplaySummary } from '../replay/replay';
import { replayPath, REPLAYS_FOLDER } from '../store/data-layout';
import type { Store } from '../store/store';
import { FolderAdditions } from './folder-additions';
import type { PlayerMatch } from './match-players';

interface Held {
  readonly name: string;
  readonly round: ReplaySummary;
}

/** Adds a backup's replays to the library. No round comes twice, and none here is replaced. */
export class ReplayRestorer {
  private readonly rounds = new Map<string, Held[]>();

  private constructor(
    readonly additions: FolderAdditions,
    private readonly ours: Store,
    private readonly theirs: Store,
    /** Null if the two have one key, so that a round is ours as it stands. */
    private readonly match: PlayerMatch | null,
  ) {}

  /** Looks at what the library has. */
  static async open(ours: Store, theirs: Store, match: PlayerMatch): Promise<ReplayRestorer> {
    const additions = await FolderAdditions.open(ours.files.disk, REPLAYS_FOLDER);
    const sameKey = (await ours.replays.key.read()) === (await theirs.replays.key.read());
    const restorer = new ReplayRestorer(additions, ours, theirs, sameKey ? null : match);
    for (const { name } of additions.held) {
      const round = await ours.replays.summary(replayPath(name));
      if (round) restorer.rounds.set(keyOf(round), [...restorer.copiesOf(round), { name, round }]);
    }
    return restorer;
  }

  /** Restores the file at a path. Gives its name in the library, or null if its round has gone on here. */
  async restore(path: string, name: string, amendment?: Amendment): Promise<string | null> {
    const round = await this.theirs.replays.summary(path);
    const bytes = await this.theirs.files.disk.read(path);
    // A file that does not open, or says too little of its round, is known only by its bytes.
    if (!round || round.frames === null || (round.id ?? round.recorded) === null)
      return this.additions.add(name, bytes);

    const copies = this.copiesOf(round).filter((held) => hasTitle(held, name, round));
    for (const held of copies) await this.reseal(held.name);
    const twins = copies.filter((held) => isTwin(held.round, round));
    const twin = twins.find((held) => held.name === name) ?? twins[0];
    if (twin) return twin.name;
    if (round.autosave && copies.some((held) => hasGoneOn(held.round, round))) return null;

    const target = this.additions.claim(name);
    const replay =
      this.match || amendment ? await this.theirs.replays.read(path).catch(() => null) : null;
    if (replay?.owner) await this.write(target, { ...replay, ...amendment });
    else await this.ours.files.disk.write(replayPath(target), bytes);
    return target;
  }

  // A file here that their key sealed is one that we recorded before our own key was lost.
  private async reseal(name: string): Promise<void> {
    if (!this.match) return;
    const { disk, decodeText } = this.ours.files;
    const sealer = await this.theirs.replays.key.forReading();
    const replay = await disk
      .read(replayPath(name))
      .then((bytes) => decodeReplay(bytes, name, decodeText, sealer))
      .catch(() => null);
    if (replay?.owner) await this.write(name, replay);
  }

  // Sealed anew with our key, the round can be continued here as it could be there.
  private write(name: string, replay: Replay): Promise<void> {
    const owner = replay.owner && (this.match?.idOf(replay.owner) ?? replay.owner);
    return this.ours.replays.write(replayPath(name), { ...replay, owner });
  }

  private copiesOf(round: ReplaySummary): Held[] {
    return this.rounds.get(keyOf(round)) ?? [];
  }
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
