import {
  ChevronRight,
  Clapperboard,
  Gamepad2,
  Hammer,
  Keyboard,
  Rewind,
  Settings,
  Swords,
  Trophy,
} from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useOpenSession, useServices } from '../components/use-services';
import type { Screen } from '../services/navigation';
import { IconButton } from '../ui/icon-button';
import './page.css';

const TABS = [
  { screen: 'arcade', title: 'Arcade', Icon: Gamepad2 },
  { screen: 'challenges', title: 'Challenges', Icon: Swords },
  { screen: 'workshop', title: 'Workshop', Icon: Hammer },
  { screen: 'scores', title: 'High scores', Icon: Trophy },
  { screen: 'replays', title: 'Replays', Icon: Clapperboard },
  { screen: 'settings', title: 'Settings', Icon: Settings },
] as const;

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
          Rewind Arcade
        </p>
        <nav className="row" aria-label="Screens">
          {TABS.map(({ screen: target, title, Icon }) => (
            <button
              key={target}
              className={target === screen ? '' : 'plain'}
              aria-current={target === screen && 'page'}
              onClick={() => navigation.showScreen(target)}
            >
              <Icon />
              {title}
            </button>
          ))}
        </nav>
        <div className="last row">
          {session && (
            <button className="small" onClick={() => navigation.showScreen('play')}>
              Back to {session.view.game.title}
              <ChevronRight />
            </button>
          )}
          <IconButton
            icon={Keyboard}
            label="Keyboard shortcuts"
            onClick={() => navigation.showSheet('shortcuts')}
          />
        </div>
      </header>
      <main ref={main} className={`${screen}-screen`} tabIndex={-1}>
        <h1 className="spoken">{TABS.find((tab) => tab.screen === screen)?.title}</h1>
        {children}
      </main>
    </div>
  );
}
