import type { Echo } from '../../../engine/echo/loop-state';
import { FRAMES_PER_SECOND } from '../../../engine/game';
import type { EchoBall } from './ball';
import { advance, isAtRest, setUp, type Contraption } from './contraption';
import type { BoxballEchoState, Dropper } from './mode';
import type { EchoStage, Part } from './parts';

/** How far ahead a player is shown their own ball. The rest is theirs to work out. */
export const GUIDE_FRAMES = 2 * FRAMES_PER_SECOND;

/** Where and when a self lets go of its ball. */
export interface Drop {
  readonly x: number;
  readonly frame: number;
}

/** What the echoes will do in a loop if the live self leaves them alone. */
export interface Plan {
  /** By echo; null for one that kept its ball. */
  readonly drops: readonly (Drop | null)[];
  /** The contraption in each frame, from 0 until it comes to rest. */
  readonly frames: readonly Contraption[];
}

/** A part that an echo's ball was going to reach, and would now miss. */
export interface Loss {
  readonly self: number;
  readonly part: Part;
}

/** What would come of dropping the live self's ball in the next frame. */
export interface Forecast {
  /** That ball in each of its first frames. */
  readonly guide: readonly EchoBall[];
  readonly losses: readonly Loss[];
}

/** Plays a loop through with only its echoes. */
export function planOf(stage: EchoStage, echoes: readonly Echo<Dropper>[]): Plan {
  const drops = echoes.map(({ poses }) => {
    const frame = poses.findIndex(({ dropped }) => dropped);
    return poses[frame] ? { x: poses[frame].x, frame } : null;
  });
  const start = setUp(stage, echoes.length);
  return { drops, frames: [start, ...playOn(start, drops)] };
}

/** Looks ahead from a state whose live self still has its ball. */
export function forecast({ world, selves }: BoxballEchoState, plan: Plan): Forecast {
  const live = selves.length - 1;
  const drop = { x: selves[live]?.x ?? 0, frame: world.frame + 1 };
  const guide: EchoBall[] = [];
  let losses = (plan.frames.at(-1)?.balls ?? []).flatMap(
    (ball, self) => ball?.visited.map((part) => ({ self, part })) ?? [],
  );
  for (const { balls } of playOn(world, [...plan.drops, drop])) {
    if (balls[live] && guide.length < GUIDE_FRAMES) guide.push(balls[live]);
    losses = losses.filter(({ self, part }) => !balls[self]?.visited.includes(part));
    if (guide.length === GUIDE_FRAMES && losses.length === 0) break;
  }
  return { guide, losses };
}

function* playOn(start: Contraption, drops: Plan['drops']): Generator<Contraption> {
  let now = start;
  const dropAt = (self: number): number | undefined =>
    drops[self]?.frame === now.frame + 1 ? drops[self].x : undefined;
  while (now.frame < now.stage.ticks && !isAtRest(now)) {
    now = advance(now, dropAt, []);
    yield now;
  }
}
