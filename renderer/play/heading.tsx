import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from './command-button';
import { useSession } from './use-session';

/** The game's name, and the way back to the Arcade. */
export function Heading(): ReactNode {
  const { view } = useSession();
  return (
    <div className="heading row">
      <CommandButton command="show-arcade" className="plain" icon={ChevronLeft}>
        Arcade
      </CommandButton>
      <h1>
        {view.game.title} <small>{view.modeTitle}</small>
      </h1>
    </div>
  );
}
