import { createStore } from 'zustand/vanilla';
import type { Pack, PackEntry } from '../../shared/levels/pack';
import type { PackId } from '../../shared/store/packs/pack-id';
import type { PackStore } from './pack-store';

const MOST_STEPS = 1000;

/** Where the player is in the Workshop. */
export interface Place {
  /** Null for the page on which a pack is begun. */
  readonly packId: PackId | null;
  /** Of the level that is selected, or in the editor. */
  readonly index: number;
  readonly editing: boolean;
}

/** The page on which a pack is begun. */
export const START: Place = { packId: null, index: 0, editing: false };

/** A change to some packs. */
interface Edit {
  /** Names it in the tooltips of Undo and Redo: "Delete level". */
  readonly label: string;
  /** What each pack becomes. Null deletes it. */
  readonly packs: ReadonlyMap<PackId, Pack | null>;
  /** Where it leaves the player. */
  readonly place: Place;
  /** Edits in a row with the same field are one step. */
  readonly field?: string;
}

interface State {
  readonly place: Place;
  /** The edits that undo and redo would make, the next one last. */
  readonly undos: readonly Edit[];
  readonly redos: readonly Edit[];
}

/**
 * The player's place, and one history of all their edits. Packs are values, so an edit is undone by
 * putting back what was there, and no edit and no game has undo code of its own.
 */
export class EditHistory {
  readonly store = createStore<State>(() => ({ place: START, undos: [], redos: [] }));
  private openField: string | undefined;

  constructor(private readonly packs: PackStore) {}

  /** Where the player is. */
  get place(): Place {
    return this.store.getState().place;
  }

  /** The pack that is shown, once it has been read. */
  get pack(): Pack | null {
    const { packId } = this.place;
    return packId === null ? null : this.packs.get(packId);
  }

  /** The level that is selected, or in the editor. */
  get entry(): PackEntry | null {
    return this.pack?.entries[this.place.index] ?? null;
  }

  /** Goes somewhere, which is no edit. */
  go(place: Partial<Place>): void {
    this.openField = undefined;
    this.store.setState({ place: { ...this.place, ...place } });
  }

  /** Makes an edit. */
  make(edit: Edit): void {
    const { undos } = this.store.getState();
    const continues = edit.field !== undefined && edit.field === this.openField;
    const reverse = this.apply(edit);
    this.openField = edit.field;
    this.store.setState({
      undos: continues ? undos : [...undos.slice(1 - MOST_STEPS), reverse],
      redos: [],
    });
  }

  /** Takes the last edit back, and goes to where it was made. */
  undo(): void {
    const { undos, redos } = this.store.getState();
    const edit = undos.at(-1);
    if (edit)
      this.store.setState({ undos: undos.slice(0, -1), redos: [...redos, this.apply(edit)] });
  }

  /** Makes the last undone edit again. */
  redo(): void {
    const { undos, redos } = this.store.getState();
    const edit = redos.at(-1);
    if (edit)
      this.store.setState({ undos: [...undos, this.apply(edit)], redos: redos.slice(0, -1) });
  }

  private apply(edit: Edit & { readonly back?: Place }): Edit & { readonly back: Place } {
    const { label, packs, place, back = this.place } = edit;
    const before = new Map([...packs.keys()].map((id) => [id, this.packs.get(id)]));
    this.packs.put(packs);
    this.go(place);
    return { label, packs: before, place: back, back: place };
  }
}
