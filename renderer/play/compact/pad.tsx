import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../shared/text/translate';
import { useServices } from '../../components/use-services';
import { pressAction } from '../../input/press-action';
import { preventFlings } from '../../input/swipe-handler';
import type { Hud } from '../../session/hud';
import type { Session } from '../../session/session';
import { whileHeld } from '../../components/command-button';
import { GameButtons } from '../game-buttons';
import { RewindButton } from '../timeline/rewind-button';
import { FrameSteps, Speed } from '../timeline/timeline-buttons';
import { useHud, useSession } from '../use-session';
import { padKeysOf, type PadKey } from './pad-keys';
import './pad.css';

const ARROWS = { west: ArrowLeft, north: ArrowUp, south: ArrowDown, east: ArrowRight };

/**
 * What lies under the thumbs: the game's buttons, and buttons for its keys. A pause or a replay puts the
 * tools for time there. It keeps its size, so the field never moves.
 */
export function Pad(): ReactNode {
  const session = useSession();
  const shows = useHud((hud) => contentFor(hud, session));
  const { steer, space } = padKeysOf(session.view);
  return (
    <div className="pad" data-shows={shows}>
      <div className="for-game" role="group" aria-label={t('Touch controls')}>
        {steer.length > 0 && (
          <div className={steer[0]?.bearing ? 'arrows' : 'other-keys'}>
            {steer.map((key) => (
              <KeyButton key={key.action} {...key} />
            ))}
          </div>
        )}
        <div className="actions">
          {space && <KeyButton {...space} />}
          <GameButtons />
        </div>
      </div>
      <div className="for-time row">
        {session.echo ? <RewindButton /> : <FrameSteps />}
        <Speed />
      </div>
    </div>
  );
}

// At the end of a round a thumb may still be tapping, so there is nothing under it that could do harm.
function contentFor({ over, mode, motion }: Hud, { echo, machine }: Session): string {
  if (over) return echo?.loops.outcome === 'lost' ? 'time' : 'nothing';
  const isStopped = machine.pace.realTime && motion !== 'playing';
  return mode === 'replaying' || isStopped ? 'time' : 'game';
}

function KeyButton({ action, label, bearing }: PadKey): ReactNode {
  const services = useServices();
  const session = useSession();
  const held = whileHeld(() => pressAction(services, session, `touch-${action}`, action));
  const Icon = bearing && ARROWS[bearing];
  return (
    <button
      ref={preventFlings}
      className="held"
      aria-label={Icon && t(label)}
      {...held}
      style={{ ...held.style, gridArea: bearing }}
    >
      {Icon ? <Icon /> : t(label)}
    </button>
  );
}
