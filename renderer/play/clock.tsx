import { useEffect, useRef, type ReactNode } from 'react';
import { useServices } from '../components/use-services';
import type { Hud } from '../session/hud';
import { clockText } from '../ui/phrases';
import { PopUp } from '../ui/pop-up';
import { STANDING_MEANINGS, type Standing } from '../ui/standings';
import { throttled } from './throttled';
import { useHud, useSession } from './use-session';
import './clock.css';

const ROOMY_CHARACTERS = 8;

/** The frame shown, as time, with the lamp that says what the transport is doing. */
export function Clock(): ReactNode {
  const { host } = useServices();
  const { machine, echo } = useSession();
  const face = useRef<HTMLSpanElement>(null);
  const mode = useHud((hud) => hud.mode);
  const activity = useHud(activityOf);
  const standing = useHud((hud) => hud.standing);

  useEffect(() => {
    const digits = new Text();
    const draw = (): void => {
      const { game, playhead } = machine;
      // Echoes are timed by the loop's clock, not by the round's.
      const text = clockText(game, echo?.loops.tick ?? playhead.frame);
      if (text === digits.data) return;
      digits.data = text;
      face.current?.classList.toggle('long', text.length > ROOMY_CHARACTERS);
    };
    face.current?.replaceChildren(digits);
    draw();
    return host.loop.subscribe(throttled(machine, draw));
  }, [host, machine, echo]);

  return (
    <div className="clock row">
      <span className="lamp" data-mode={mode} />
      {standing ? (
        <StandingButton activity={activity} standing={standing} />
      ) : (
        <p className="state eyebrow">{activity}</p>
      )}
      <span ref={face} role="timer" aria-label="Clock" />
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
  return (
    <PopUp
      className="standings"
      opener={(props) => (
        <button
          className="state eyebrow"
          title={STANDING_MEANINGS[standing]}
          onClick={() => host.interrupt()}
          {...props}
        >
          {activity} <b>{standing}</b>
        </button>
      )}
    >
      <dl>
        {Object.entries(STANDING_MEANINGS).map(([word, meaning]) => (
          <div key={word} aria-current={word === standing}>
            <dt>{word}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </PopUp>
  );
}

function activityOf({ mode, motion, over }: Hud): string {
  if (motion === 'going-back') return 'Reverse';
  if (mode === 'replaying') return 'Replay';
  return over ? 'Ended' : motion === 'paused' ? 'Paused' : 'Live';
}
