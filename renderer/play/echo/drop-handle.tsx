import { useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { FRAMES_PER_SECOND } from '../../../shared/engine/game';
import { clamp } from '../../../shared/engine/maths';
import { t } from '../../../shared/text/translate';
import { useServices } from '../../components/use-services';
import { clockText } from '../../wording/phrases';
import { useSession } from '../use-session';
import type { LaneScale } from './lane-scale';

const KEY_STEP_TICKS = FRAMES_PER_SECOND / 10;
const KEY_DIRECTIONS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props {
  readonly self: number;
  readonly tick: number;
  readonly scale: LaneScale;
}

/** A self's drop on its lane. The pointer or the arrows move it, and letting go changes the round. */
export function DropHandle({ self, tick, scale }: Props): ReactNode {
  const { host } = useServices();
  const { echo, machine } = useSession();
  const [held, hold] = useState<number | null>(null);
  const shown = held ?? tick;
  const time = clockText(machine.game, shown);

  function moveTo(wanted: number): void {
    echo?.foresee(null);
    host.interrupt();
    hold(clamp(wanted, 1, scale.ticks));
  }

  function letGo(): void {
    if (shown !== tick) host.withMachine(() => echo?.later.moveDrop(self, shown));
    hold(null);
  }

  function grab(event: PointerEvent): void {
    event.stopPropagation();
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    moveTo(tick);
  }

  function drag(event: PointerEvent): void {
    const { currentTarget, pointerId, clientX } = event;
    event.stopPropagation();
    const lane = currentTarget.parentElement;
    if (lane && currentTarget.hasPointerCapture(pointerId)) moveTo(scale.tickAt(clientX, lane));
  }

  function nudge({ key }: KeyboardEvent): void {
    const direction = KEY_DIRECTIONS[key];
    if (direction) moveTo(shown + direction * KEY_STEP_TICKS);
  }

  return (
    <span
      className="drop-handle"
      style={{ left: scale.placeOf(shown) }}
      role="slider"
      tabIndex={0}
      title={t('Drag this ball to drop it sooner or later')}
      aria-label={t('When self {self} drops its ball', { self: self + 1 })}
      aria-valuemin={1}
      aria-valuemax={scale.ticks}
      aria-valuenow={shown}
      aria-valuetext={time}
      onPointerDown={grab}
      onPointerMove={drag}
      onPointerUp={letGo}
      onPointerCancel={() => hold(null)}
      onKeyDown={nudge}
      onKeyUp={letGo}
    >
      {held !== null && <output>{time}</output>}
    </span>
  );
}
