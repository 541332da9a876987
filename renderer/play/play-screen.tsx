import { useEffect, type MouseEvent, type ReactNode } from 'react';
import { useSettings } from '../components/use-services';
import { useMedia } from '../ui/use-media';
import { ARRANGEMENTS, SIDEBAR_ARRANGEMENTS } from './arrangements';
import { COMPACT_ARRANGEMENT, COMPACT_SCREEN } from './compact/compact-layout';
import { focusPlayfield } from './playfield';
import { useIsLive, useSession } from './use-session';
import './play-screen.css';
import './sidebar.css';

const WIDE_WINDOW = '(width >= 47rem) and (aspect-ratio >= 5/4)';

/** The game with its clock and controls, in the layout that the player chose. */
export function PlayScreen(): ReactNode {
  const session = useSession();
  const layout = useSettings(({ layout }) => layout);
  const live = useIsLive();
  const { width, height } = session.view.game.field;
  const isCompact = useMedia(COMPACT_SCREEN);
  const hasSidebar = useMedia(WIDE_WINDOW) && width <= height && !isCompact;
  const roomy = (hasSidebar ? SIDEBAR_ARRANGEMENTS : ARRANGEMENTS)[layout];
  const arrangement = isCompact ? COMPACT_ARRANGEMENT : roomy;

  useEffect(focusPlayfield, [session, arrangement]);
  useEffect(() => {
    if (live) focusPlayfield();
  }, [live]);

  return (
    <main
      className="play-screen"
      data-layout={layout}
      data-sidebar={hasSidebar}
      data-live={live}
      onMouseUp={returnKeysToGame}
    >
      {arrangement.render()}
    </main>
  );
}

// After a click on a control, Space and the arrows belong to the game again.
function returnKeysToGame({ target }: MouseEvent): void {
  if (!(target instanceof HTMLInputElement && target.type === 'text')) focusPlayfield();
}
