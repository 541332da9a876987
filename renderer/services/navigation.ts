import { create } from 'zustand';

/** The app's screens. */
export type Screen = 'arcade' | 'play' | 'scores' | 'replays' | 'settings';

/** The sheets that can lie over a screen. */
export type SheetId = 'shortcuts' | 'options' | 'legend' | 'export';

interface Navigation {
  readonly screen: Screen;
  readonly sheet: SheetId | null;
}

/** Where the player is in the app. */
export const useNavigation = create<Navigation>(() => ({ screen: 'arcade', sheet: null }));

/** Goes to a screen. */
export function showScreen(screen: Screen): void {
  useNavigation.setState({ screen, sheet: null });
}

/** Opens a sheet, or closes the one that is open. */
export function showSheet(sheet: SheetId | null): void {
  useNavigation.setState({ sheet });
}

/** Whether the game is in front, with nothing over it. */
export function isPlayInFront({ screen, sheet }: Navigation = useNavigation.getState()): boolean {
  return screen === 'play' && sheet === null;
}
