import { Bookmark, Minus, Plus, Redo2, StepBack, StepForward } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { TimeMachine } from '../../shared/engine/time-machine';
import { REPLAY_SPEEDS } from '../../shared/engine/transport';
import { useServices } from '../components/use-services';
import { clockText } from '../ui/phrases';
import { CommandButton } from './command-button';
import { throttled } from './throttled';
import { Forks, Marks } from './timeline-marks';
import { useHud, useSession } from './use-session';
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

function follow(slider: HTMLInputElement, { game, playhead }: TimeMachine): void {
  const { frame, line } = playhead;
  if (slider.max !== String(line.length)) slider.max = String(line.length);
  if (slider.valueAsNumber !== frame) slider.valueAsNumber = frame;
  slider.ariaValueText = clockText(game, frame);
  slider.style.setProperty('--filled', `${((100 * frame) / (line.length || 1)).toFixed(1)}%`);
}

function Speed(): ReactNode {
  const live = useHud(({ mode }) => mode === 'recording');
  const speed = useHud(({ replaySpeed }) => (live ? 1 : replaySpeed));
  const [slowest, fastest] = [speed === REPLAY_SPEEDS[0], speed === REPLAY_SPEEDS.at(-1)];
  return (
    <div className="speed row" role="group" aria-label="Replay speed">
      <CommandButton className="small" command="slower" icon={Minus} disabled={live || slowest} />
      <output className={live ? 'quiet' : ''}>{speed}×</output>
      <CommandButton className="small" command="faster" icon={Plus} disabled={live || fastest} />
    </div>
  );
}
