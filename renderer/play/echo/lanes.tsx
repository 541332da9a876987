import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Dot } from 'lucide-react';
import { useEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { MOST_SELVES } from '../../../shared/engine/echo/loop-rules';
import { parOf } from '../../../shared/engine/echo/loop-state';
import { FRAMES_PER_SECOND, isTurnBased } from '../../../shared/engine/game';
import { clamp } from '../../../shared/engine/maths';
import { useServices } from '../../components/use-services';
import { selfColour } from '../../drawing/selves';
import type { GameView } from '../../games/game-view';
import type { EchoControls } from '../../session/echo/echo-controls';
import { throttled } from '../throttled';
import { useHud, useSession } from '../use-session';
import { lanesOf, type LaneMark } from './lane-marks';
import './lanes.css';

const ARROWS = { north: ArrowUp, south: ArrowDown, east: ArrowRight, west: ArrowLeft };

/** A lane for each self, over one loop's time. A click redoes the round from that self. */
export function Lanes({ echo }: { readonly echo: EchoControls }): ReactNode {
  const { host } = useServices();
  const { machine, view } = useSession();
  const { line } = useHud((hud) => hud.round);
  const element = useRef<HTMLDivElement>(null);
  const last = echo.loopsIn(line.end.state);
  const { ticks } = last.stage;
  const lanes = lanesOf(line, last);
  const inTurns = isTurnBased(line.game);

  useEffect(() => {
    const draw = (): void => {
      const { playhead } = echo.encore.getState() ?? machine;
      const { tick, echoes } = echo.loopsIn(playhead.step.state);
      const newest = echo.loopsIn(playhead.line.end.state);
      element.current?.style.setProperty('--now', String(tick / ticks));
      element.current?.style.setProperty('--newest', String(newest.tick / ticks));
      element.current?.style.setProperty('--self', String(echoes.length));
    };
    draw();
    return host.loop.subscribe(throttled(machine, draw));
  }, [host, machine, echo, ticks]);

  function foresee(event: MouseEvent | null): void {
    const box = element.current?.getBoundingClientRect();
    const share = event && box ? (event.clientX - box.left) / box.width : null;
    echo.foresee(share === null ? null : clamp(Math.ceil(share * ticks), 0, ticks));
    host.loop.wake();
  }

  // A turn has a cell, and its marks lie in the middle of that.
  const placeOf = (tick: number): string => `${(100 * (tick - (inTurns ? 0.5 : 0))) / ticks}%`;
  return (
    <div
      ref={element}
      className="lanes"
      role="group"
      aria-label="Selves"
      onMouseMove={foresee}
      onMouseLeave={() => foresee(null)}
    >
      {Array.from({ length: MOST_SELVES }, (_, index) => {
        const lane = lanes[index];
        const played = index === lanes.length - 1 ? 'var(--newest)' : (lane?.ticks ?? 0) / ticks;
        return (
          <button
            key={index}
            style={{
              color: selfColour(index),
              backgroundSize: inTurns ? `${100 / ticks}%` : `${(100 * FRAMES_PER_SECOND) / ticks}%`,
            }}
            data-spare={index >= parOf(last.stage)}
            aria-label={`Redo from self ${index + 1}`}
            title={`Redo from self ${index + 1}`}
            disabled={!lane}
            onClick={() => {
              echo.redoFrom(index);
              foresee(null);
            }}
          >
            <b>{index + 1}</b>
            <span style={{ scale: `${played} 1` }} />
            {lane?.marks.map((mark, place) => (
              <i key={place} data-kind={mark.kind} style={{ left: placeOf(mark.tick) }}>
                {pictureOf(mark, view)}
              </i>
            ))}
          </button>
        );
      })}
      <div className="needle" />
    </div>
  );
}

function pictureOf(mark: LaneMark, { buttons }: GameView): ReactNode {
  if (mark.kind !== 'move') return null;
  const bearing = buttons?.find(({ action }) => action === mark.action)?.bearing;
  const Icon = bearing ? ARROWS[bearing] : Dot;
  return <Icon />;
}
