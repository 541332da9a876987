import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Dot, RotateCcw, X } from 'lucide-react';
import type { PointerEvent, ReactNode } from 'react';
import type { RecordedLoop } from '../../../shared/engine/echo/recorded-loop';
import { t } from '../../../shared/text/translate';
import { useServices } from '../../components/use-services';
import { selfColour } from '../../drawing/selves';
import type { EchoControls } from '../../session/echo/echo-controls';
import { useSession } from '../use-session';
import { DropHandle } from './drop-handle';
import { actionsIn, markersOf, type LaneMark } from './lane-marks';
import type { LaneScale } from './lane-scale';

const ARROWS = { north: ArrowUp, south: ArrowDown, east: ArrowRight, west: ArrowLeft };

interface Props {
  readonly echo: EchoControls;
  readonly self: number;
  readonly scale: LaneScale;
  /** Whether the self has had its turn, is having it, or is still to come. */
  readonly phase: 'past' | 'live' | 'to-come';
  readonly played: RecordedLoop | undefined;
  /** What it could do, drawn in outline: a hint's route, or a loop that was given up. */
  readonly outline: RecordedLoop | undefined;
}

/** One self: a button that redoes its loop, and what it did. Dragging along it moves through time. */
export function Lane({ echo, self, scale, phase, played, outline }: Props): ReactNode {
  const { host } = useServices();
  const { game } = echo.line;
  const { movableDrops } = echo.aids;
  const actions = played ? actionsIn(game, played, movableDrops) : [];
  const markers = markersOf(echo.line, self);
  const shareOf = (loop?: RecordedLoop): number => (loop?.inputs.length ?? 0) / scale.ticks;
  const redo = t('Redo self {self}', { self: self + 1 });
  const style = {
    color: selfColour(self),
    '--lane': self,
    '--played': phase === 'live' ? 'var(--newest)' : shareOf(played),
  };

  function scrub({ currentTarget, clientX, pointerId }: PointerEvent): void {
    const tick = scale.tickAt(clientX, currentTarget);
    const isHeld = currentTarget.hasPointerCapture(pointerId);
    if (isHeld) echo.seek(self, tick);
    echo.foresee(isHeld ? null : tick);
    host.loop.wake();
  }

  function grab(event: PointerEvent): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    scrub(event);
  }

  return (
    <div className="lane" style={style} data-phase={phase}>
      {phase === 'to-come' ? (
        <b className="lane-head" aria-hidden>
          {self + 1}
        </b>
      ) : (
        <button
          className="lane-head"
          aria-label={redo}
          title={redo}
          onClick={() => host.withMachine(() => echo.redoFrom(self))}
        >
          {self + 1}
          <RotateCcw />
        </button>
      )}
      <div
        className="lane-track"
        onPointerDown={grab}
        onPointerMove={scrub}
        onPointerLeave={() => host.withMachine(() => echo.foresee(null))}
      >
        {outline && (
          <div className="lane-outline">
            <span className="lane-bar" style={{ width: `${100 * shareOf(outline)}%` }} />
            <Marks marks={actionsIn(game, outline, movableDrops)} scale={scale} />
          </div>
        )}
        <span className="lane-bar" />
        <Marks
          marks={[...actions.filter(({ kind }) => kind !== 'drop'), ...markers]}
          scale={scale}
        />
        <span className="lane-future" />
        {actions[0]?.kind === 'drop' && (
          <DropHandle self={self} tick={actions[0].tick} scale={scale} />
        )}
      </div>
    </div>
  );
}

function Marks({ marks, scale }: { marks: readonly LaneMark[]; scale: LaneScale }): ReactNode {
  const { buttons } = useSession().view;
  return marks.map((mark, index) => {
    const action = mark.kind === 'move' ? mark.action : null;
    const bearing = buttons?.find((button) => button.action === action)?.bearing;
    const Icon = bearing ? ARROWS[bearing] : 'action' in mark ? Dot : mark.kind === 'setback' && X;
    return (
      <i key={index} data-kind={mark.kind} style={{ left: scale.placeOf(mark.tick) }}>
        {Icon && <Icon />}
      </i>
    );
  });
}
