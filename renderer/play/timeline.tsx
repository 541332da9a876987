import { Bookmark, Minus, Plus, Redo2, StepBack, StepForward } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { REPLAY_SPEEDS } from '../../shared/engine/transport';
import { control, currentSession, loop } from '../session/session-host';
import { useHud } from '../session/hud';
import { clockText } from '../ui/phrases';
import { CommandButton } from './command-button';
import { Forks, Marks } from './timeline-marks';
import { throttled } from './throttled';
import './timeline.css';

/** The round from end to end: a slider over its frames, with markers, bookmarks and branches. */
export function Timeline(): ReactNode {
  const slider = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const draw = (): void => void (slider.current && follow(slider.current));
    draw();
    return loop.subscribe(throttled(draw));
  }, []);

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
          onInput={({ currentTarget: { valueAsNumber } }) => control((m) => m.seek(valueAsNumber))}
        />
        <Forks />
      </div>
      <CommandButton className="small" command="bookmark" icon={Bookmark} />
      <Speed />
    </div>
  );
}

function follow(slider: HTMLInputElement): void {
  const { game, playhead } = currentSession().machine;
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
