import {
  ChevronRight,
  CircleHelp,
  Clapperboard,
  Gamepad2,
  Hammer,
  Rewind,
  Settings,
  Swords,
  Trophy,
} from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { msg, t } from '../../shared/text/translate';
import { useOpenSession, useServices } from '../components/use-services';
import { titlesOf } from '../games/catalogue';
import type { Screen } from '../services/navigation';
import { IconButton } from '../ui/icon-button';
import { PlayerMenu } from './players/player-menu';
import './page.css';

const TABS = [
  { screen: 'arcade', title: msg('Arcade'), Icon: Gamepad2 },
  { screen: 'challenges', title: msg('Challenges'), Icon: Swords },
  { screen: 'workshop', title: msg('Workshop'), Icon: Hammer },
  { screen: 'scores', title: msg('High scores'), Icon: Trophy },
  { screen: 'replays', title: msg('Replays'), Icon: Clapperboard },
] as const;

const SETTINGS_TAB = { screen: 'settings', title: msg('Settings'), Icon: Settings } as const;
const ALL_TABS = [...TABS, SETTINGS_TAB];

interface Props {
  readonly screen: Exclude<Screen, 'play'>;
  readonly children: ReactNode;
}

/** The frame of every screen but the game's: the app's name, and the way to the other screens. */
export function Page({ screen, children }: Props): ReactNode {
  const { navigation } = useServices();
  const session = useOpenSession();
  const main = useRef<HTMLElement>(null);
  // Whatever had the focus went with the last screen, so Tab has to start from somewhere.
  useEffect(() => main.current?.focus(), []);

  return (
    <div className="page">
      <header className="row">
        <p className="brand row">
          <Rewind />
          <span>Rewind Arcade</span>
        </p>
        <nav className="row" aria-label={t('Screens')}>
          {TABS.map((tab) => (
            <Tab key={tab.screen} tab={tab} current={screen} />
          ))}
        </nav>
        <div className="last row">
          {session && (
            <button className="back small" onClick={() => navigation.showScreen('play')}>
              {t('Back to {game}', { game: titlesOf(session.view)[0] })}
              <ChevronRight />
            </button>
          )}
          <IconButton
            className="help"
            icon={CircleHelp}
            label={t('Guide')}
            onClick={() => navigation.showSheet('guide')}
          />
          <PlayerMenu />
          <Tab tab={SETTINGS_TAB} current={screen} />
        </div>
      </header>
      <main ref={main} className={`${screen}-screen`} tabIndex={-1}>
        <h1 className="spoken">{t(ALL_TABS.find((tab) => tab.screen === screen)?.title ?? '')}</h1>
        {children}
      </main>
    </div>
  );
}

interface TabProps {
  readonly tab: (typeof ALL_TABS)[number];
  readonly current: Screen;
}

function Tab({ tab: { screen, title, Icon }, current }: TabProps): ReactNode {
  const { navigation } = useServices();
  return (
    <button
      className={screen === current ? 'tab' : 'tab plain'}
      aria-current={screen === current && 'page'}
      title={t(title)}
      onClick={() => navigation.showScreen(screen)}
    >
      <Icon />
      <span>{t(title)}</span>
    </button>
  );
}
