import { FRAMES_PER_SECOND } from '../../engine/game';
import type { Size } from '../../engine/geometry';
import { clamp } from '../../engine/maths';
import { COURT, FIELD } from './court';
import type { Frame } from './frame';
import { INSTANT_EFFECTS } from './instant-effects';
import type { Paddle } from './paddle';
import { POWER_SPECS, POWERS } from './power';
import { hasPower, type Capsule } from './state';

const CAPSULE_SIZE: Size = { width: 40, height: 24 };

export const CAPSULE_FALL_UNITS_PER_FRAME = 2.4;
const MAGNET_UNITS_PER_FRAME = 3;

// Hunting the last brick is the dull part of any Breakout, so help falls after this long.
const HELP_FRAMES = 9 * FRAMES_PER_SECOND;

/** Ends the powers that have run out, lets the capsules fall, and grants those that are caught. */
export function runCapsules(frame: Frame): void {
  const { state } = frame;
  if (state.powers.some(({ until }) => until <= state.clock)) {
    state.powers = state.powers.filter(({ until }) => until > state.clock);
  }
  if (state.capsules.length === 0) return;
  const pull = hasPower(state, 'magnet') ? MAGNET_UNITS_PER_FRAME : 0;
  state.capsules = state.capsules.map((capsule) => fall(capsule, state.paddle, pull));
  if (state.capsules.some((capsule) => touches(capsule, state.paddle) || isLost(capsule))) {
    grantCaught(frame);
  }
}

// One by one, as a capsule that is granted may drop more, and that depends on how many are in the air.
function grantCaught(frame: Frame): void {
  const { state } = frame;
  const { capsules } = state;
  state.capsules = [];
  for (const capsule of capsules) {
    if (touches(capsule, state.paddle)) grant(frame, capsule);
    else if (!isLost(capsule)) state.capsules = [...state.capsules, capsule];
  }
}

/** Drops lightning from the ceiling each time a drought has gone on too long. */
export function helpInDrought({ state }: Frame): void {
  if (state.drought % HELP_FRAMES !== 0) return;
  state.capsules = [...state.capsules, { x: state.paddle.centre, y: COURT.y, power: 'lightning' }];
}

function fall({ x, y, power }: Capsule, paddle: Paddle, pull: number): Capsule {
  const isPulled = pull > 0 && POWER_SPECS[power].good;
  return {
    x: isPulled ? clamp(paddle.centre, x - pull, x + pull) : x,
    y: y + CAPSULE_FALL_UNITS_PER_FRAME,
    power,
  };
}

function isLost({ y }: Capsule): boolean {
  return y >= FIELD.height + CAPSULE_SIZE.height;
}

function touches({ x, y }: Capsule, paddle: Paddle): boolean {
  return (
    Math.abs(x - paddle.centre) <= (paddle.width + CAPSULE_SIZE.width) / 2 &&
    y + CAPSULE_SIZE.height / 2 >= paddle.y &&
    y <= paddle.y + paddle.height
  );
}

function grant(frame: Frame, capsule: Capsule): void {
  const { state } = frame;
  const { power } = capsule;
  const { seconds, cancels } = POWER_SPECS[power];
  frame.emit('power', capsule, POWERS.indexOf(power));
  INSTANT_EFFECTS[power]?.(frame);
  if (seconds === 0) return;
  const others = state.powers.filter((other) => other.power !== power && other.power !== cancels);
  state.powers = [...others, { power, until: state.clock + seconds * FRAMES_PER_SECOND }];
}
