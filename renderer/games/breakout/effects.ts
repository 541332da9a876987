import { rectAround, type Rect, type Size } from '../../../shared/engine/geometry';
import type { RecentEvent } from '../../../shared/engine/scene';
import type { BreakoutEventType } from '../../../shared/games/breakout/frame';
import { cached } from '../../drawing/cached';
import { progress } from '../../drawing/easing';
import { faintly } from '../../drawing/paint';
import type { Brush, Shot } from '../game-view';
import {
  AFTERIMAGE,
  CLANK,
  CONFETTI,
  FIREBURST,
  flash,
  LIGHTNING,
  OPENING_GATE,
  ripple,
  shards,
  SNAPPED_NET,
  sparks,
  type Animation,
} from './animations';
import { shade } from './palette';

/** An animation that follows an event, and fades meanwhile. */
interface Effect extends Animation {
  readonly after: BreakoutEventType;
  readonly seconds: number;
  /** Flying debris is left out for reduced motion. */
  readonly flies?: true;
}

const STROKE_MARGIN = 4;

const EFFECTS: readonly Effect[] = [
  { after: 'break', seconds: 0.22, ...AFTERIMAGE },
  { after: 'break', seconds: 0.75, flies: true, ...shards(8) },
  { after: 'crack', seconds: 0.18, ...AFTERIMAGE },
  { after: 'crack', seconds: 0.45, flies: true, ...shards(3) },
  { after: 'clank', seconds: 0.18, ...CLANK },
  { after: 'recast', seconds: 0.5, ...AFTERIMAGE },
  { after: 'grow', seconds: 0.4, ...flash(shade('green', 85)) },
  { after: 'heal', seconds: 0.5, ...ripple(24, shade('green', 78)) },
  { after: 'scatter', seconds: 0.35, ...ripple(30, shade('orange', 78)) },
  { after: 'unlock', seconds: 0.7, ...OPENING_GATE },
  { after: 'wall', seconds: 0.3, ...ripple(18, shade('white', 90)) },
  { after: 'paddle', seconds: 0.3, flies: true, ...sparks(6, 34, shade('orange', 75)) },
  { after: 'serve', seconds: 0.3, ...ripple(26, shade('cyan', 75)) },
  { after: 'power', seconds: 0.4, ...ripple(46, shade('white', 90)) },
  { after: 'net', seconds: 0.5, ...SNAPPED_NET },
  { after: 'blast', seconds: 0.3, ...FIREBURST },
  { after: 'blast', seconds: 0.4, flies: true, ...ripple(78, shade('yellow', 72)) },
  { after: 'lightning', seconds: 0.45, ...LIGHTNING },
  { after: 'drain', seconds: 0.5, flies: true, ...sparks(7, 50, shade('cyan', 75)) },
  { after: 'life-lost', seconds: 0.9, ...ripple(90, shade('red', 62)) },
  { after: 'life-lost', seconds: 0.9, flies: true, ...sparks(18, 130, shade('red', 68)) },
  { after: 'clear', seconds: 1.4, flies: true, ...CONFETTI },
];

const effectsAfter = cached((type: string) => EFFECTS.filter(({ after }) => after === type));

/** Draws the shards, sparks and rings of all that has just happened. */
export function drawEffects(
  brush: Brush,
  { events, calm }: Pick<Shot, 'events' | 'calm'>,
  cell: Size,
): void {
  for (const event of events) {
    for (const { seconds, flies, draw } of effectsOf(event)) {
      if (flies && calm) continue;
      const share = progress(event.age, seconds);
      faintly(brush, 1 - share * share, () => draw(brush, event, share, cell));
    }
  }
}

/** Where the effects are. */
export function effectAreas({ events }: Shot, cell: Size): Rect[] {
  const areas: Rect[] = [];
  for (const event of events) {
    for (const { reach } of effectsOf(event)) {
      areas.push(rectAround(event, STROKE_MARGIN + (reach?.(event.age) ?? cell.width)));
    }
  }
  return areas;
}

function effectsOf({ type, age }: RecentEvent): Effect[] {
  return effectsAfter(type).filter(({ seconds }) => age < seconds);
}
