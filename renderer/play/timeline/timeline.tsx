import { Bookmark } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { TimeMachine } from '../../../shared/engine/playback/time-machine';
import { t } from '../../../shared/text/translate';
import { useServices } from '../../components/use-services';
import { clockText } from '../../wording/phrases';
import { CommandButton } from '../../components/command-button';
import { throttled } from '../throttled';
import { useSession } from '../use-session';
import { FrameSteps, Speed } from './timeline-buttons';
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
      <FrameSteps />
      <div className="track">
        <Marks />
        <input
          ref={slider}
          type="range"
          aria-label={t('Timeline')}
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
  slider.ariaValueText = clockText(machine.game, frame);
  if (slider.max !== String(line.length)) slider.max = String(line.length);
  if (slider.valueAsNumber !== frame) slider.valueAsNumber = frame;
  slider.style.setProperty('--filled', `${((100 * frame) / (line.length || 1)).toFixed(1)}%`);
}
