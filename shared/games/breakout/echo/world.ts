// Why an echo is reliable. A ball flies through glass and other balls, and only steel turns it. A
// closed beam or an empty floor ends a ball, and never turns it. Where two paddles reach a ball, the
// older has it. So a later self can keep a ball alive for longer, and can change nothing else: all
// that happened in one loop happens in the next, at the same tick. Any new fixture must keep this.
import { FRAMES_PER_SECOND, type GameEvent, type Step } from '../../../engine/game';
import { itemAt } from '../../../engine/item-at';
import {
  distinct,
  nextTile,
  placeOf,
  reaches,
  returned,
  split,
  touchedBetween,
  type TileBall,
} from './flight';
import { BEAT_FRAMES, centreOf, FLOOR_ROW, type Tile } from './grid';
import { CIRCUITS, fixtureAt, type Layout } from './layout';

/** How long a bell keeps its beams lifted. */
export const BELL_FRAMES = 2 * FRAMES_PER_SECOND;

/** How long glass that mends stays broken after a ball last touched it. */
export const MEND_FRAMES = 1.5 * FRAMES_PER_SECOND;

/** The events of this mode. The value of `paddle` is the self's index; of `shatter`, the tiles. */
export type EchoEventType =
  'serve' | 'wall' | 'shatter' | 'paddle' | 'drain' | 'burn' | 'split' | 'bell';

/** Where and when a pane broke. */
export interface Break extends Tile {
  readonly tick: number;
  /** The tick at which it is whole again. */
  readonly until: number;
}

/** All that changes in a loop, besides the paddles. */
export interface World {
  readonly balls: readonly TileBall[];
  /** For each pane, its latest break. */
  readonly breaks: readonly (Break | null)[];
  /** For each circuit, the tick at which its bell stops ringing. */
  readonly ringing: readonly number[];
  /** How long all the glass has been broken. */
  readonly framesClear: number;
  /** How long there has been no ball, in flight or to come. */
  readonly framesEmpty: number;
}

/** The world before any ball has dropped. */
export function beginWorld({ panes }: Layout): World {
  const ringing = Array<number>(CIRCUITS).fill(0);
  return { balls: [], breaks: panes.map(() => null), ringing, framesClear: 0, framesEmpty: 0 };
}

/** Whether a pane is broken at a tick. */
export function isBroken(broken: Break | null, tick: number): broken is Break {
  return broken !== null && tick < broken.until;
}

/** Whether a circuit's beams are lifted: its bell rings, or a paddle reaches one of its plates. */
export function isLifted(
  { plates }: Layout,
  world: World,
  paddles: readonly number[],
  circuit: number,
  tick: number,
): boolean {
  if (tick < itemAt(world.ringing, circuit)) return true;
  return plates.some(
    (plate) => plate.circuit === circuit && paddles.some((at) => reaches(at, plate.column)),
  );
}

/** Between two beats: each ball crosses into its next tile, and breaks the glass that it touches. */
export function crossTiles(layout: Layout, world: World, tick: number): Step<World> {
  const events: GameEvent[] = [];
  const breaks = [...world.breaks];
  const balls = world.balls.map((ball) => {
    const next = nextTile(layout, ball);
    if (next.dx !== ball.dx || next.dy !== ball.dy) {
      events.push({ type: 'wall', ...placeOf(layout, ball, 0.5) });
    }
    for (const { column, row } of touchedBetween(ball, next)) {
      const fixture = fixtureAt(layout, column, row);
      if (fixture.kind !== 'glass') continue;
      const { pane } = fixture;
      const { mends, tiles } = itemAt(layout.panes, pane);
      const until = mends ? tick + MEND_FRAMES : Infinity;
      const earlier = itemAt(breaks, pane);
      breaks[pane] = isBroken(earlier, tick)
        ? prolonged(earlier, until)
        : { column, row, tick, until };
      if (!isBroken(earlier, tick)) events.push(eventAt('shatter', { column, row }, tiles.length));
    }
    return next;
  });
  return { state: amended(world, { balls, breaks }), events };
}

/** On a beat: each ball meets what is in its tile. `paddles` are their columns, oldest first. */
export function playBeat(
  layout: Layout,
  world: World,
  paddles: readonly number[],
  tick: number,
): Step<World> {
  const events: GameEvent[] = [];
  const ringing = [...world.ringing];
  const balls: TileBall[] = [];
  const become = (type: EchoEventType, at: Tile, after: TileBall[], value?: number): void => {
    events.push(eventAt(type, at, value));
    balls.push(...after);
  };

  for (const ball of world.balls) {
    const fixture = fixtureAt(layout, ball.column, ball.row);
    if (ball.row === FLOOR_ROW) {
      const self = paddles.findIndex((paddle) => reaches(paddle, ball.column));
      if (self < 0) become('drain', ball, []);
      else become('paddle', ball, [returned(ball, itemAt(paddles, self))], self);
    } else if (
      fixture.kind === 'beam' &&
      !isLifted(layout, world, paddles, fixture.circuit, tick)
    ) {
      become('burn', ball, [], fixture.circuit);
    } else if (fixture.kind === 'bell') {
      ringing[fixture.circuit] = tick + BELL_FRAMES;
      become('bell', ball, [ball], fixture.circuit);
    } else if (fixture.kind === 'prism') {
      become('split', ball, split(ball));
    } else {
      balls.push(ball);
    }
  }
  for (const { column, row, beat } of layout.cradles) {
    const ball = { column, row, dx: 0, dy: 1 };
    if (beat * BEAT_FRAMES === tick) become('serve', ball, [ball]);
  }
  return { state: amended(world, { balls: distinct(balls), ringing }), events };
}

/** Counts how long the glass has all been broken, or else how long there has been no ball. */
export function countFrames({ cradles }: Layout, world: World, tick: number): World {
  const { balls, breaks, framesClear, framesEmpty } = world;
  if (breaks.every((broken) => isBroken(broken, tick))) {
    const forGood = breaks.map((broken) => prolonged(broken, Infinity));
    return amended(world, { breaks: forGood, framesClear: framesClear + 1 });
  }
  const empty = balls.length === 0 && cradles.every(({ beat }) => beat * BEAT_FRAMES < tick);
  return empty ? amended(world, { framesEmpty: framesEmpty + 1 }) : world;
}

function prolonged({ column, row, tick }: Break, until: number): Break {
  return { column, row, tick, until };
}

// Naming each field keeps all worlds of one shape, which a spread would not.
function amended(world: World, changes: Partial<World>): World {
  const { balls = world.balls, breaks = world.breaks, ringing = world.ringing } = changes;
  const { framesClear = world.framesClear, framesEmpty = world.framesEmpty } = changes;
  return { balls, breaks, ringing, framesClear, framesEmpty };
}

function eventAt(type: EchoEventType, tile: Tile, value = 0): GameEvent {
  const { x, y } = centreOf(tile);
  return { type, x, y, value };
}
