import { useEffect, type ComponentType, type ReactNode } from 'react';
import { ExportSheet } from '../play/export-sheet';
import { LegendSheet } from '../play/legend-sheet';
import { OptionsSheet } from '../play/options-sheet';
import { PlayScreen } from '../play/play-screen';
import { ArcadeScreen } from '../screens/arcade/arcade-screen';
import { ReplaysScreen } from '../screens/replays/replays-screen';
import { ScoresScreen } from '../screens/scores/scores-screen';
import { SettingsScreen } from '../screens/settings/settings-screen';
import { ShortcutsSheet } from '../screens/shortcuts-sheet';
import { useSession } from '../session/session-host';
import { Notices } from '../components/notices';
import { bridge } from '../services/bridge';
import { useNavigation, type Screen, type SheetId } from '../services/navigation';
import { enabledCommands } from '../commands/command-runner';
import { prefersCalm, useSettings } from '../services/settings';

const SCREENS: Record<Screen, ComponentType> = {
  arcade: ArcadeScreen,
  play: PlayScreen,
  scores: ScoresScreen,
  replays: ReplaysScreen,
  settings: SettingsScreen,
};

const SHEETS: Record<SheetId, ComponentType> = {
  shortcuts: ShortcutsSheet,
  options: OptionsSheet,
  legend: LegendSheet,
  export: ExportSheet,
};

/** The whole window: one screen, maybe a sheet over it, and any messages. */
export function App(): ReactNode {
  const { screen, sheet } = useNavigation();
  const session = useSession((state) => (screen === 'play' ? state.session : null));
  const name = useSettings((settings) => settings.name);
  const calm = useSettings(prefersCalm);

  useEffect(() => {
    document.title = ['Rewind Arcade', session?.view.game.title, name].filter(Boolean).join(' – ');
  }, [session, name]);
  useEffect(() => void bridge.request('menu:enable', enabledCommands(session)), [session]);

  const CurrentScreen = SCREENS[screen];
  const CurrentSheet = sheet && SHEETS[sheet];
  return (
    <div className="app" data-calm={calm}>
      <CurrentScreen />
      {CurrentSheet && <CurrentSheet />}
      <Notices />
    </div>
  );
}
