import { lerp } from '../../shared/engine/maths';
import type { Direction, ActionControl } from '../games/pad-control';

/** A control of a standard gamepad. Buttons have the names that an Xbox pad prints on them. */
export type PadControl =
  ActionControl | 'A' | 'B' | 'X' | 'LT' | 'RT' | 'View' | 'Start' | `pad-${Direction}`;

/** How far a stick must be pushed, at the least and the most sensitivity. */
const ENGAGE = { far: 0.8, near: 0.2 };

// A stick engages further out than it lets go, so that it cannot chatter at the threshold.
const RELEASE_SHARE = 0.6;

/** By their place in the standard mapping. */
const BUTTONS: readonly (PadControl | null)[] = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  'View',
  'Start',
  null,
  null,
  'pad-up',
  'pad-down',
  'pad-left',
  'pad-right',
];

const DIRECTIONS: readonly Direction[] = ['left', 'right', 'up', 'down'];

/** The default key that each direction stands for. */
export const ARROW_KEYS: Readonly<Record<Direction, string>> = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  up: 'ArrowUp',
  down: 'ArrowDown',
};

/** The controls of a gamepad that are down, given those that were. */
export function controlsDown(
  { buttons, axes }: Pick<Gamepad, 'buttons' | 'axes'>,
  wasDown: (control: PadControl) => boolean,
  sensitivity: number,
): PadControl[] {
  const engage = lerp(ENGAGE.far, ENGAGE.near, sensitivity);
  return [
    ...buttons.flatMap(({ pressed }, index) => (pressed && BUTTONS[index]) || []),
    ...stickDown('left', axes.slice(0, 2), wasDown, engage),
    ...stickDown('right', axes.slice(2, 4), wasDown, engage),
  ];
}

/** The way that a control pushes the D-pad or the left stick, if it does. */
export function steeringOf(control: PadControl): Direction | undefined {
  return DIRECTIONS.find((way) => control === `pad-${way}` || control === `left-stick-${way}`);
}

// Only the stronger axis counts: a slanted push must not spend two turns of Pod Chase.
function stickDown(
  side: 'left' | 'right',
  [x = 0, y = 0]: readonly number[],
  wasDown: (control: PadControl) => boolean,
  engage: number,
): PadControl[] {
  const pushOf = { left: -x, right: x, up: -y, down: y };
  const pushes = DIRECTIONS.map((way) => ({
    control: `${side}-stick-${way}` as const,
    push: pushOf[way],
  }));
  const kept = pushes.find(
    ({ control, push }) => wasDown(control) && push > engage * RELEASE_SHARE,
  );
  const strongest = pushes.reduce((a, b) => (b.push > a.push ? b : a));
  return kept ? [kept.control] : strongest.push > engage ? [strongest.control] : [];
}
