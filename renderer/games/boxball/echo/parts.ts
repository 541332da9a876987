import { distanceBetween } from '../../../../shared/engine/geometry';
import { lerp } from '../../../../shared/engine/maths';
import { isFilled } from '../../../../shared/games/boxball/echo/contraption';
import { mouthOf, swingShare } from '../../../../shared/games/boxball/echo/cords';
import type { BoxballEchoState } from '../../../../shared/games/boxball/echo/mode';
import type { Cord, Part } from '../../../../shared/games/boxball/echo/parts';
import { progress } from '../../../drawing/easing';
import { turnedAt } from '../../../drawing/paint';
import type { Brush, Shot } from '../../game-view';
import { drawCords } from './cords';
import { drawDraught, drawFan, drawGate, drawSpring } from './machines';
import { drawBucket, drawCannon, drawHat, drawPrizeCrate } from './pockets';
import { drawBell, drawTarget } from './switches';

const JOLT_SECONDS = 0.3;
const NEAR_UNITS = 40;

type EchoShot = Shot<BoxballEchoState>;

/** What the balls pass in front of: moving air, cords, switches, springs and gates. */
export function drawBackParts(brush: Brush, shot: EchoShot): void {
  const { stage, world } = shot.state;
  const runFrames = (cord: Cord): number => (shot.calm ? 0 : world.cords[cord].pulledFrames);
  for (const part of stage.parts) {
    if (part.kind === 'fan')
      drawDraught(brush, part, swingOf(shot, part.cord), runFrames(part.cord));
  }
  drawCords(brush, stage.parts, world.cords);
  for (const part of stage.parts) {
    if (part.kind === 'gate') drawGate(brush, part, swingOf(shot, part.cord));
    turnedAt(brush, part.x, part.y, 0, () => {
      if (part.kind === 'fan') drawFan(brush, part.cord, runFrames(part.cord));
      if (part.kind === 'target') drawTarget(brush, part.cord, swingOf(shot, part.cord));
      if (part.kind === 'spring')
        drawSpring(brush, part.velocity, 9 * joltOf(shot, part, 'spring'));
      if (part.kind !== 'bell') return;
      const { ringFrames } = world.cords[part.cord];
      const left = Math.min(1, ringFrames / part.frames);
      drawBell(brush, part.cord, left, shot.calm ? 0 : 0.45 * left * Math.sin(world.frame / 3.5));
    });
  }
}

/** What the balls go into, and so behind. */
export function drawPockets(brush: Brush, shot: EchoShot): void {
  const { stage, world } = shot.state;
  for (const part of stage.parts) {
    if (part.kind === 'crate') {
      const x = lerp(
        mouthOf(part, shot.previous.world.cords).x,
        mouthOf(part, world.cords).x,
        shot.blend,
      );
      const run = part.rails ? x : null;
      turnedAt(brush, x, part.y, 0, () => drawPrizeCrate(brush, isFilled(world, part), run));
    } else if (part.kind === 'bucket') {
      const spilt = part.spill ? swingOf(shot, part.spill) : 0;
      const dip = 4 * joltOf(shot, part, 'bucket');
      turnedAt(brush, part.x, part.y + dip, 0, () => drawBucket(brush, part, spilt));
    } else if (part.kind === 'cannon') {
      const recoil = 9 * joltOf(shot, part, 'cannon-out');
      turnedAt(brush, part.x, part.y, 0, () => drawCannon(brush, part, recoil));
    }
  }
  drawHats(brush, stage.parts);
}

// Hats that lead to the same place share its letter.
function drawHats(brush: Brush, parts: readonly Part[]): void {
  const hats = parts.filter((part) => part.kind === 'hat');
  const exits = [...new Set(hats.map(({ exit }) => `${exit.x} ${exit.y}`))];
  for (const hat of hats) {
    const label = 'ABCDE'.charAt(exits.indexOf(`${hat.exit.x} ${hat.exit.y}`));
    drawHat(brush, hat, label, 'in');
    drawHat(brush, { x: hat.exit.x, y: hat.exit.y + 10 }, label, 'out');
  }
}

function swingOf({ state, previous, blend }: EchoShot, cord: Cord): number {
  return lerp(swingShare(previous.world.cords[cord]), swingShare(state.world.cords[cord]), blend);
}

// Rises to 1 and falls back, just after something has happened at a part.
function joltOf({ events, calm }: EchoShot, part: Part, type: string): number {
  const event = events.findLast(
    (each) => each.type === type && distanceBetween(each, part) < NEAR_UNITS,
  );
  return event && !calm ? Math.sin(Math.PI * Math.sqrt(progress(event.age, JOLT_SECONDS))) : 0;
}
