import { Minus, Plus, Redo2, StepBack, StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { speedsOf } from '../../../shared/engine/playback/transport';
import { t } from '../../../shared/text/translate';
import { grouped } from '../../../shared/text/wording';
import { percentText } from '../../wording/phrases';
import { CommandButton } from '../../components/command-button';
import { useHud, useSession } from '../use-session';

/** One frame back or forward, and Redo. */
export function FrameSteps(): ReactNode {
  return (
    <>
      <CommandButton className="small" command="step-back" icon={StepBack} />
      <CommandButton className="small" command="step-forward" icon={StepForward} />
      <CommandButton className="small" command="redo" icon={Redo2} />
    </>
  );
}

/** The speed of a replay, or of live play on the clock. */
export function Speed(): ReactNode {
  const { pace } = useSession().machine;
  const mode = useHud((hud) => hud.mode);
  const speed = useHud((hud) => hud.speed);
  const live = mode === 'recording';
  const speeds = speedsOf(mode);
  return (
    <div
      className="speed row"
      role="group"
      aria-label={live ? t('Game speed') : t('Replay speed')}
      // Where the player's moves make the frames, live play has no speed.
      style={{ visibility: live && !pace.realTime ? 'hidden' : undefined }}
    >
      <CommandButton
        className="small"
        command="slower"
        icon={Minus}
        disabled={speed === speeds[0]}
      />
      <output data-slowed={live && speed < 1}>
        {live ? percentText(speed, 1) : `${grouped(speed)}×`}
      </output>
      <CommandButton
        className="small"
        command="faster"
        icon={Plus}
        disabled={speed === speeds.at(-1)}
      />
    </div>
  );
}
