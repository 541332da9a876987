import { useEffect, useRef, type ReactNode } from 'react';
import { fairnessOf, type Standing } from '../../shared/engine/history/fairness';
import { msg, t } from '../../shared/text/translate';
import { useServices } from '../components/use-services';
import { watchPixels } from '../drawing/watch-pixels';
import type { Hud } from '../session/hud';
import { clockText } from '../wording/phrases';
import { PopUp } from '../ui/pop-up';
import { STANDING_NAMES } from '../wording/standings';
import { ClockFace } from './clock-face';
import { throttled } from './throttled';
import { useHud, useSession } from './use-session';
import './clock.css';

const WHERE_IT_GOES: Readonly<Record<Standing, string>> = {
  pure: msg('Its score goes on the Pure board.'),
  rewound: msg('Its score goes on the Rewound board.'),
  practice: msg('Its score goes on no board.'),
};

/** The frame shown, as time, with the lamp that says what the transport is doing. */
export function Clock(): ReactNode {
  const { host } = useServices();
  const { machine, echo } = useSession();
  const canvas = useRef<HTMLCanvasElement>(null);
  const mode = useHud((hud) => hud.mode);
  const activity = useHud(activityOf);
  const standing = useHud((hud) => hud.standing);

  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const face = new ClockFace(element);
    const draw = (): void => {
      const { frame, line } = machine.playhead;
      // Echoes are timed by the loop's clock, not by the round's.
      face.show(clockText(machine.game, echo?.loops.tick ?? frame));
      Object.assign(element.dataset, { frame, length: line.length });
    };
    const forcedColours = matchMedia('(forced-colors: active)');
    forcedColours.onchange = () => face.restyle();
    draw();
    const stops = [
      host.loop.subscribe(throttled(machine, draw)),
      watchPixels(element, (pixels) => face.resize(pixels)),
      () => (forcedColours.onchange = null),
    ];
    return () => stops.forEach((stop) => stop());
  }, [host, machine, echo]);

  return (
    <div className="clock row">
      <span className="lamp" data-mode={mode} />
      {standing ? (
        <StandingButton activity={activity} standing={standing} />
      ) : (
        <p className="state eyebrow">{activity}</p>
      )}
      <canvas ref={canvas} role="timer" aria-label={t('Clock')} />
    </div>
  );
}

function StandingButton({
  activity,
  standing,
}: {
  activity: string;
  standing: Standing;
}): ReactNode {
  const { host } = useServices();
  const { ghost } = useSession();
  const reason = useHud(({ round }) => fairnessOf(round).reason);
  return (
    <PopUp
      className="standings"
      opener={(props) => (
        <button
          className="state eyebrow"
          title={reason}
          onClick={() => host.interrupt()}
          {...props}
        >
          {activity}{' '}
          <b>{ghost && standing === 'rewound' ? t('Race') : t(STANDING_NAMES[standing])}</b>
        </button>
      )}
    >
      <p>
        {reason} {t(WHERE_IT_GOES[standing])}
      </p>
      <p className="quiet">
        {t(
          'Pure and Rewound are two ways to play. Each has its own high scores, and both win medals.',
        )}
      </p>
    </PopUp>
  );
}

function activityOf({ mode, motion, over }: Hud): string {
  if (motion === 'going-back') return t('Rewinding');
  if (mode === 'replaying') return t('Replay');
  // Translators: Beside the clock. "Live" means that the player is playing now.
  return over ? t('Ended') : motion === 'paused' ? t('Paused') : t('Live');
}
