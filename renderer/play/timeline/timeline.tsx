import { Bookmark, Minus, Plus, Redo2, StepBack, StepForward } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { TimeMachine } from '../../../shared/engine/playback/time-machine';
import { speedsOf } from '../../../shared/engine/playback/transport';
import { useServices } from '../../components/use-services';
import { LIVE_REFRESH_FRAMES } from '../../session/hud';
import { clockText } from '../../ui/phrases';
import { CommandButton } from '../command-button';
import { isRunning, throttled } from '../throttled';
import { useHud, useSession } from '../use-session';
import { RewindButton } from './rewind-button';
import { Forks } from './timeline-forks';
import { Marks } from './timeline-marks';
import './timeline.css';

/** The round from end to end: a slider over its frames, with markers, bookmarks and branches. */
export function Timeline(): ReactNode {
  const { host } = useServices();
  const { machine } = useSession();
  const slider = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const draw = (): void => void (slider.current && follow(slider.current, machine));
    draw();
    return host.loop.subscribe(throttled(machine, draw));
  }, [host, machine]);

  return (
    <div className="timeline row">
      <RewindButton />
      <CommandButton className="small" command="step-back" icon={StepBack} />
      <CommandButton className="small" command="step-forward" icon={StepForward} />
      <CommandButton className="small" command="redo" icon={Redo2} />
      <div className="track">
        <Marks />
        <input
          ref={slider}
          type="range"
          aria-label="Timeline"
          min={0}
          onInput={({ currentTarget: { valueAsNumber } }) =>
            host.withMachine((m) => m.seek(valueAsNumber))
          }
        />
        <Forks />
      </div>
      <CommandButton className="small" command="bookmark" icon={Bookmark} />
      <Speed />
    </div>
  );
}

function follow(slider: HTMLInputElement, machine: TimeMachine): void {
  const { frame, line } = machine.playhead;
  const resting = mayRest(slider, machine);
  slider.ariaValueText = clockText(machine.game, frame);
  slider.ariaValueNow = resting ? String(frame) : null;
  if (resting) return;
  if (slider.max !== String(line.length)) slider.max = String(line.length);
  if (slider.valueAsNumber !== frame) slider.valueAsNumber = frame;
  slider.style.setProperty('--filled', `${((100 * frame) / (line.length || 1)).toFixed(1)}%`);
}

// In live play the thumb stays at the end, and each new value has the page painted for nothing.
function mayRest(slider: HTMLInputElement, machine: TimeMachine): boolean {
  const behind = machine.playhead.frame - slider.valueAsNumber;
  const atEnd = slider.value === slider.max && slider.valueAsNumber > 0;
  const live = machine.transport.mode === 'recording' && isRunning(machine);
  return live && atEnd && behind > 0 && behind < LIVE_REFRESH_FRAMES;
}

function Speed(): ReactNode {
  const { pace } = useSession().machine;
  const mode = useHud((hud) => hud.mode);
  const speed = useHud((hud) => hud.speed);
  const live = mode === 'recording';
  // Where the player's moves make the frames, live play has no speed.
  const speeds = live && !pace.realTime ? [1] : speedsOf(mode);
  return (
    <div className="speed row" role="group" aria-label={live ? 'Game speed' : 'Replay speed'}>
      <CommandButton
        className="small"
        command="slower"
        icon={Minus}
        disabled={speed === speeds[0]}
      />
      <output data-slowed={live && speed < 1} className={speeds.length > 1 ? '' : 'quiet'}>
        {live ? `${100 * speed}%` : `${speed}×`}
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
