import { useEffect, type MouseEvent, type ReactNode } from 'react';
import { useSettings } from '../components/use-services';
import { ARRANGEMENTS } from './arrangements';
import { focusPlayfield } from './playfield';
import { useHud, useSession } from './use-session';
import './play-screen.css';

/** The game with its clock and controls, in the layout that the player chose. */
export function PlayScreen(): ReactNode {
  const session = useSession();
  const layout = useSettings(({ layout }) => layout);
  const live = useHud(({ mode, motion }) => mode === 'recording' && motion === 'playing');

  useEffect(focusPlayfield, [session, layout]);
  useEffect(() => {
    if (live) focusPlayfield();
  }, [live]);

  return (
    <main className="play-screen" data-layout={layout} onMouseUp={returnKeysToGame}>
      {ARRANGEMENTS[layout].render()}
    </main>
  );
}

// After a click on a control, Space and the arrows belong to the game again.
function returnKeysToGame({ target }: MouseEvent): void {
  if (!(target instanceof HTMLInputElement && target.type === 'text')) focusPlayfield();
}
