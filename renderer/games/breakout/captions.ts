import { FRAMES_PER_SECOND } from '../../../shared/engine/game';
import { itemAt } from '../../../shared/engine/item-at';
import { clamp } from '../../../shared/engine/maths';
import type { RecentEvent } from '../../../shared/engine/scene';
import { FIELD } from '../../../shared/games/breakout/court';
import { POWER_SPECS } from '../../../shared/games/breakout/power';
import type { BreakoutState } from '../../../shared/games/breakout/state';
import { easeOut, progress } from '../../drawing/easing';
import { faintly } from '../../drawing/paint';
import type { Brush, Shot } from '../game-view';
import { lettering, type Lettering } from './lettering';
import { shade } from './palette';
import { POWER_LOOKS, powerOf } from './power-looks';

const POINTS = lettering(15, '#fff');
const GOOD_NEWS = lettering(18, shade('green', 78));
const BAD_NEWS = lettering(18, shade('red', 74));
const PRAISE = lettering(22, shade('yellow', 70), 800);
const KICKER = lettering(14, shade('white', 70), 600);
const TITLE = lettering(30, '#fff');

const MIDDLE = FIELD.width / 2;
const TITLE_Y = 358;
// By its gauge, where it hides neither the bricks nor, for long, the ball.
const COMBO_PLACE = { x: FIELD.width - 90, y: 462 };
const CLEAR_SECONDS = 1.15;
const FADE_SECONDS = 0.25;
const RISE_UNITS = 26;
const EDGE_UNITS = 80;
// A chain of explosions would otherwise bury the wall in numbers.
const MOST_POINTS_SHOWN = 6;

/** Writes on the field: points won, power-ups caught, and the level's name before a serve. */
export function drawCaptions(brush: Brush, shot: Shot<BreakoutState>, stage: string): void {
  const { state, events } = shot;
  for (const event of events.filter(({ type }) => type === 'points').slice(-MOST_POINTS_SHOWN)) {
    rise(brush, POINTS, String(event.value), event, 0.6);
  }
  const combo = events.findLast(({ type }) => type === 'combo');
  if (combo) rise(brush, PRAISE, `Combo ×${combo.value}`, { ...combo, ...COMBO_PLACE }, 0.9);
  const caught = events.findLast(({ type }) => type === 'power');
  if (caught) {
    const power = powerOf(caught.value);
    const style = POWER_SPECS[power].good ? GOOD_NEWS : BAD_NEWS;
    rise(brush, style, POWER_LOOKS[power].name, { ...inset(caught), y: caught.y - 20 }, 1.1);
  }
  const cleared = events.find(({ type, age }) => type === 'clear' && age < CLEAR_SECONDS);
  if (cleared) {
    const fading = state.won ? 1 : progress(CLEAR_SECONDS - cleared.age, FADE_SECONDS);
    drawTitle(brush, `${stage} cleared`, `+${cleared.value}`, fading);
  } else {
    const { name } = itemAt(state.levels, state.level - 1);
    drawTitle(brush, `${stage} ${state.level}`, name, titleStrength(shot));
  }
}

// The name shows until the serve, and then makes way for the ball.
function titleStrength(shot: Shot<BreakoutState>): number {
  const frames = FADE_SECONDS * FRAMES_PER_SECOND;
  for (let back = 0; back < frames; back++) {
    if (awaitsServe(shot.past(back))) return 1 - back / frames;
  }
  return 0;
}

function awaitsServe({ balls, rally, drought }: BreakoutState): boolean {
  return rally === 0 && drought === 0 && balls.some(({ grip }) => grip !== null);
}

function drawTitle(brush: Brush, kicker: string, title: string, strength: number): void {
  if (strength === 0) return;
  faintly(brush, strength, () => {
    KICKER(brush, kicker.toUpperCase(), MIDDLE, TITLE_Y - 28);
    TITLE(brush, title, MIDDLE, TITLE_Y);
  });
}

function inset(event: RecentEvent): RecentEvent {
  return { ...event, x: clamp(event.x, EDGE_UNITS, FIELD.width - EDGE_UNITS) };
}

function rise(
  brush: Brush,
  write: Lettering,
  text: string,
  at: RecentEvent,
  seconds: number,
): void {
  const share = progress(at.age, seconds);
  if (share === 1) return;
  const y = at.y - easeOut(share) * RISE_UNITS;
  faintly(brush, Math.min(1, 3 * (1 - share)), () => write(brush, text, at.x, y));
}
