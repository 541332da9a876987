import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../shared/text/translate';
import { useServices } from '../../components/use-services';
import type { GameView } from '../../games/game-view';
import { pressAction } from '../../input/press-action';
import { preventFlings } from '../../input/swipe-handler';
import { whileHeld } from '../command-button';
import { GameButtons } from '../game-buttons';
import { FrameSteps, Speed } from '../timeline/timeline-buttons';
import { useHud, useIsLive, useSession } from '../use-session';
import './pad.css';

const ARROWS = [
  { code: 'ArrowLeft', bearing: 'west', Icon: ArrowLeft },
  { code: 'ArrowUp', bearing: 'north', Icon: ArrowUp },
  { code: 'ArrowDown', bearing: 'south', Icon: ArrowDown },
  { code: 'ArrowRight', bearing: 'east', Icon: ArrowRight },
];

/**
 * What lies under the thumbs: the game's buttons, and in a game on the clock one for each arrow key and
 * Space. A pause or a replay puts the tools for time there. It keeps its size, so the field never moves.
 */
export function Pad(): ReactNode {
  const { view, machine } = useSession();
  const { realTime } = machine.pace;
  const live = useIsLive();
  const { over, mode } = useHud((hud) => hud);
  const shows = over ? 'nothing' : mode === 'replaying' || (realTime && !live) ? 'time' : 'game';
  const arrows = ARROWS.flatMap((arrow) => {
    const key = realTime && keyAt(view, arrow.code);
    return key ? [{ ...arrow, ...key }] : [];
  });
  const space = realTime && keyAt(view, 'Space');
  return (
    <div className="pad" data-shows={shows}>
      <div className="for-game" role="group" aria-label={t('Touch controls')}>
        {arrows.length > 0 && (
          <div className="arrows">
            {arrows.map(({ action, label, bearing, Icon }) => (
              <HeldButton key={action} action={action} label={label} area={bearing}>
                <Icon />
              </HeldButton>
            ))}
          </div>
        )}
        <div className="actions">
          {space && <HeldButton action={space.action}>{space.label}</HeldButton>}
          <GameButtons />
        </div>
      </div>
      <div className="for-time row">
        <FrameSteps />
        <Speed />
      </div>
    </div>
  );
}

interface HeldProps {
  readonly action: string;
  readonly label?: string;
  readonly area?: string;
  readonly children: ReactNode;
}

function HeldButton({ action, label, area, children }: HeldProps): ReactNode {
  const services = useServices();
  const session = useSession();
  const held = whileHeld(() => pressAction(services, session, `touch-${action}`, action));
  return (
    <button
      ref={preventFlings}
      className="held"
      aria-label={label}
      {...held}
      style={{ ...held.style, gridArea: area }}
    >
      {children}
    </button>
  );
}

/** The action whose first key this is, unless it has a button among the game's own. */
function keyAt(
  { keys, buttons = [] }: GameView,
  code: string,
): { action: string; label: string } | null {
  const [action, binding] = Object.entries(keys).find(([, { codes }]) => codes[0] === code) ?? [];
  const hasButton = buttons.some((button) => button.action === action);
  return action && binding && !hasButton ? { action, label: t(binding.label) } : null;
}
