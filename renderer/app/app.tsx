import { Fragment, useEffect, type ComponentType, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { shownPlayer } from '../../shared/text/player-name';
import { Notices } from '../components/notices';
import { onDemand } from '../components/on-demand';
import { useOpenSession, useServices, useSettings } from '../components/use-services';
import { titlesOf } from '../games/catalogue';
import { PlayScreen } from '../play/play-screen';
import { ExportSheet } from '../play/sheets/export-sheet';
import { KeepSheet } from '../play/sheets/keep-sheet';
import { LegendSheet } from '../play/sheets/legend-sheet';
import { OptionsSheet } from '../play/sheets/options-sheet';
import { ShareSheet } from '../play/sheets/share-sheet';
import { ArcadeScreen } from '../screens/arcade/arcade-screen';
import { ChallengesScreen } from '../screens/challenges/challenges-screen';
import { NameSheet } from '../screens/challenges/name-sheet';
import { SpoilerSheet } from '../screens/challenges/spoiler-sheet';
import { PlayersSheet } from '../screens/players/players-sheet';
import { StatisticsSheet } from '../screens/players/statistics-sheet';
import { ReplaysScreen } from '../screens/replays/replays-screen';
import { ScoresScreen } from '../screens/scores/scores-screen';
import { SettingsScreen } from '../screens/settings/settings-screen';
import { ShortcutsSheet } from '../screens/shortcuts-sheet';
import type { Screen, SheetId } from '../services/navigation';
import './phone/frame.css';
import './phone/screens.css';
import './phone/touch.css';
import './phone/workshop.css';

const SCREENS: Record<Screen, ComponentType> = {
  arcade: ArcadeScreen,
  play: PlayScreen,
  challenges: ChallengesScreen,
  workshop: onDemand(() => import('../workshop/workshop-screen')),
  scores: ScoresScreen,
  replays: ReplaysScreen,
  settings: SettingsScreen,
};

const SHEETS: Partial<Record<SheetId, ComponentType>> = {
  guide: onDemand(() => import('../screens/guide/guide-sheet')),
  shortcuts: ShortcutsSheet,
  options: OptionsSheet,
  legend: LegendSheet,
  share: ShareSheet,
  export: ExportSheet,
  keep: KeepSheet,
  spoiler: SpoilerSheet,
  name: NameSheet,
  players: PlayersSheet,
  statistics: StatisticsSheet,
};

interface Props {
  /** What stands in the place of the Arcade screen. */
  readonly home?: ReactNode;
}

/** The whole window: one screen, maybe a sheet over it, and any messages. */
export function App({ home }: Props): ReactNode {
  const { platform, navigation, settings, commands } = useServices();
  const { screen, sheet } = useStore(navigation.store);
  const open = useOpenSession();
  const session = screen === 'play' ? open : null;
  const name = useSettings(({ name }) => name);
  const playing = useStore(settings.household, ({ playing }) => playing);
  const language = useStore(useServices().language.store);
  const calm = useSettings(() => settings.calm);

  useEffect(() => {
    document.title = ['Rewind Arcade', session && titlesOf(session.view)[0], shownPlayer(name)]
      .filter(Boolean)
      .join(' – ');
  }, [session, name, language]);
  useEffect(
    () => void platform.request('menu:enable', commands.enabled()),
    [platform, commands, session],
  );

  const CurrentScreen = SCREENS[screen];
  const CurrentSheet = sheet && SHEETS[sheet];
  return (
    <div key={language} className="app" data-calm={calm}>
      <Fragment key={playing}>{(screen === 'arcade' && home) || <CurrentScreen />}</Fragment>

      {CurrentSheet && <CurrentSheet />}
      <Notices />
    </div>
  );
}
