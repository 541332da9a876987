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
      breaks[pane] = isBroken(earlier, tick) ? { ...earlier, until } : { column, row, tick, until };
      if (!isBroken(earlier, tick)) events.push(eventAt('shatter', { column, row }, tiles.length));
    }
    return next;
  });
  return { state: { ...world, balls, breaks }, events };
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
  const become = (type: EchoEventType, at: Tile, balls: TileBall[], value?: number): TileBall[] => {
    events.push(eventAt(type, at, value));
    return balls;
  };

  const flying = world.balls.flatMap((ball) => {
    if (ball.row === FLOOR_ROW) {
      const self = paddles.findIndex((paddle) => reaches(paddle, ball.column));
      if (self < 0) return become('drain', ball, []);
      return become('paddle', ball, [returned(ball, itemAt(paddles, self))], self);
    }
    const fixture = fixtureAt(layout, ball.column, ball.row);
    switch (fixture.kind) {
      case 'beam':
        if (isLifted(layout, world, paddles, fixture.circuit, tick)) return ball;
        return become('burn', ball, [], fixture.circuit);
      case 'bell':
        ringing[fixture.circuit] = tick + BELL_FRAMES;
        return become('bell', ball, [ball], fixture.circuit);
      case 'prism':
        return become('split', ball, split(ball));
      default:
        return ball;
    }
  });
  const dropped = layout.cradles
    .filter(({ beat }) => beat * BEAT_FRAMES === tick)
    .flatMap(({ column, row }) =>
      become('serve', { column, row }, [{ column, row, dx: 0, dy: 1 }]),
    );
  const balls = distinct([...flying, ...dropped]);
  return { state: { ...world, balls, ringing }, events };
}

function eventAt(type: EchoEventType, tile: Tile, value = 0): GameEvent {
  return { type, ...centreOf(tile), value };
}
