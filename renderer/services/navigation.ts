import { createStore } from 'zustand/vanilla';

/** The app's screens. */
export type Screen =
  'arcade' | 'play' | 'challenges' | 'workshop' | 'scores' | 'replays' | 'settings';

/** The sheets that can lie over a screen. */
export type SheetId =
  | 'guide'
  | 'shortcuts'
  | 'options'
  | 'legend'
  | 'share'
  | 'export'
  | 'keep'
  | 'spoiler'
  | 'name'
  | 'players'
  | 'statistics';

interface Place {
  readonly screen: Screen;
  readonly sheet: SheetId | null;
}

/** Where the player is in the app. */
export class Navigation {
  readonly store = createStore<Place>(() => ({ screen: 'arcade', sheet: null }));

  /** The screen shown, and any sheet over it. */
  get place(): Place {
    return this.store.getState();
  }

  /** Whether the game is in front, with nothing over it. */
  get playInFront(): boolean {
    return this.place.screen === 'play' && this.place.sheet === null;
  }

  /** Goes to a screen. */
  showScreen(screen: Screen): void {
    this.store.setState({ screen, sheet: null });
  }

  /** Opens a sheet, or closes the one that is open. */
  showSheet(sheet: SheetId | null): void {
    this.store.setState({ sheet });
  }
}
