import { useEffect, useRef, type ReactNode } from 'react';
import { currentSession, loop } from '../session/session-host';
import { useHud, type Hud } from '../session/hud';
import { clockText } from '../ui/phrases';
import { throttled } from './throttled';

const ROOMY_CHARACTERS = 8;

/** The frame shown, as time, with the lamp that says what the deck is doing. */
export function Clock(): ReactNode {
  const face = useRef<HTMLSpanElement>(null);
  const mode = useHud((hud) => hud.mode);
  const activity = useHud(activityOf);
  const standing = useHud((hud) => hud.standing);

  useEffect(() => {
    const digits = new Text();
    const draw = (): void => {
      const { game, playhead } = currentSession().machine;
      const text = clockText(game, playhead.frame);
      if (text === digits.data) return;
      digits.data = text;
      face.current?.classList.toggle('long', text.length > ROOMY_CHARACTERS);
    };
    face.current?.replaceChildren(digits);
    draw();
    return loop.subscribe(throttled(draw));
  }, []);

  return (
    <div className="clock row">
      <span className="lamp" data-mode={mode} />
      <p className="state eyebrow">
        {activity} <b>{standing}</b>
      </p>
      <span ref={face} role="timer" aria-label="Clock" />
    </div>
  );
}

function activityOf({ mode, motion, over }: Hud): string {
  if (motion === 'going-back') return 'Reverse';
  if (mode === 'replaying') return 'Replay';
  return over ? 'Ended' : motion === 'paused' ? 'Paused' : 'Live';
}
