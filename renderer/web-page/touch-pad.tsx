import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useServices } from '../components/use-services';
import type { GameView } from '../games/game-view';
import { pressAction } from '../input/press-action';
import { whileHeld } from '../play/command-button';
import { RewindButton } from '../play/timeline/rewind-button';
import { useHud, useSession } from '../play/use-session';

const ARROWS: Readonly<Record<string, LucideIcon>> = {
  ArrowLeft,
  ArrowUp,
  ArrowDown,
  ArrowRight,
};

/** For fingers: a button that rewinds while it is held, and one for each arrow key and Space. */
export function TouchPad(): ReactNode {
  const services = useServices();
  const session = useSession();
  const live = useHud(({ mode, over }) => mode === 'recording' && !over);
  const hold = (action: string): (() => void) =>
    pressAction(services, session, `touch-${action}`, action);

  return (
    <section className="touch-pad row" aria-label="Touch controls">
      <RewindButton />
      {live &&
        padKeys(session.view).map(({ action, label, Icon }) => (
          <button key={action} aria-label={Icon && label} {...whileHeld(() => hold(action))}>
            {Icon ? <Icon /> : label.split(/[ ,]/)[0]}
          </button>
        ))}
    </section>
  );
}

interface PadKey {
  readonly action: string;
  readonly label: string;
  readonly Icon: LucideIcon | undefined;
}

// An action that has a button beside the game needs no second one.
function padKeys({ keys, buttons = [] }: GameView): PadKey[] {
  return [...Object.keys(ARROWS), 'Space'].flatMap((code) =>
    Object.entries(keys)
      .filter(
        ([action, { codes }]) => codes[0] === code && !buttons.some((b) => b.action === action),
      )
      .map(([action, { label }]) => ({ action, label, Icon: ARROWS[code] })),
  );
}
