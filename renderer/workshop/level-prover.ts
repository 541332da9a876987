import { levelFigure } from '../../shared/levels/level-figure';
import { levelKey } from '../../shared/levels/level-key';
import { levelKindOf } from '../../shared/levels/level-kind';
import type { Pack, PackEntry } from '../../shared/levels/pack';
import type { PackId } from '../../shared/store/packs/pack-id';
import { t } from '../../shared/text/translate';
import type { Cleared, WorkshopLink } from '../session/workshop-link';
import type { EditHistory } from './edit-history';
import type { PackStore } from './pack-store';
import type { Proofs } from './proofs';

interface Needs {
  readonly packs: PackStore;
  readonly history: EditHistory;
  readonly proofs: Proofs;
  readonly workshop: WorkshopLink;
}

/** Stores a round that clears a level as that level's proof, wherever the round was started. */
export class LevelProver {
  constructor(private readonly needs: Needs) {}

  /** Gives a clear to each copy of its level that wants one, in the packs that have been opened. */
  async prove(cleared: Cleared): Promise<void> {
    const { packs, history, workshop } = this.needs;
    const wanting = new Set<PackEntry>();
    for (const entry of this.copiesOf(cleared)) {
      if (await this.wants(entry, cleared)) wanting.add(entry);
    }
    // The packs are looked at afresh, as they may have been edited while proofs were being played.
    const proven = new Map<PackId, Pack>();
    for (const [id, pack] of packs.opened) {
      if (!pack.entries.some((entry) => wanting.has(entry))) continue;
      const entries = pack.entries.map((entry) =>
        wanting.has(entry) ? { ...entry, clear: cleared.clear } : entry,
      );
      proven.set(id, { ...pack, entries });
    }
    if (proven.size === 0) return;
    history.make({ label: t('Prove level'), packs: proven, place: history.place });
    workshop.proof.setState({ line: cleared.line }, true);
  }

  // Keying every level of every pack would stall the window, so the name narrows them down first.
  private copiesOf({ line, level }: Cleared): PackEntry[] {
    const { packs, history } = this.needs;
    const kind = levelKindOf(line.game.id);
    const key = levelKey(kind, level);
    return packs.opened
      .flatMap(([, pack]) => (pack.kind === kind ? pack.entries : []))
      .filter((entry) => entry === history.entry || entry.level.name === level.name)
      .filter((entry) => levelKey(kind, entry.level) === key);
  }

  // Only a better test by the same player replaces a proof, so a friend who beats it can still race it.
  private async wants(entry: PackEntry, { line, clear }: Cleared): Promise<boolean> {
    const { history, proofs } = this.needs;
    const isTested = history.place.editing && entry === history.entry;
    const proof = await proofs.of(levelKindOf(line.game.id), entry);
    return (
      !proof || (isTested && proof.player === clear.player && levelFigure(line) > proof.figure)
    );
  }
}
