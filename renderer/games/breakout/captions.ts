import { FRAMES_PER_SECOND } from '../../../shared/engine/game';
import { rectAround, type Rect } from '../../../shared/engine/geometry';
import { itemAt } from '../../../shared/engine/item-at';
import { clamp } from '../../../shared/engine/maths';
import type { RecentEvent } from '../../../shared/engine/scene';
import { COURT, FIELD } from '../../../shared/games/breakout/court';
import { canMoveOn } from '../../../shared/games/breakout/moving-on';
import { POWER_SPECS } from '../../../shared/games/breakout/power';
import type { BreakoutState } from '../../../shared/games/breakout/state';
import { t } from '../../../shared/text/translate';
import { excerpt } from '../../../shared/text/wording';
import { easeOut, progress } from '../../drawing/easing';
import { faintly } from '../../drawing/paint';
import type { Brush, Shot } from '../game-view';
import { inCapitals } from '../view-text';
import { lettering, type Lettering } from './lettering';
import { levelName, type LevelWords } from './level-words';
import { shade } from './palette';
import { POWER_LOOKS, powerOf } from './power-looks';

const EDGE_UNITS = 80;

const POINTS = lettering(15, '#fff');
const GOOD_NEWS = lettering(18, shade('green', 78), 700, 2 * EDGE_UNITS);
const BAD_NEWS = lettering(18, shade('red', 74), 700, 2 * EDGE_UNITS);
const PRAISE = lettering(22, shade('yellow', 70), 800, 2 * EDGE_UNITS);
const KICKER = lettering(15, shade('white', 70), 600);
const WAY_OUT = lettering(15, shade('yellow', 76));
const TITLE = lettering(30, '#fff');

const MIDDLE = FIELD.width / 2;
const TITLE_Y = 358;
const TITLE_HEIGHT = 44;
const TITLE_LETTERS = 36;
const WAY_OUT_Y = 8.5;
// By its gauge, where it hides neither the bricks nor, for long, the ball.
const COMBO_PLACE = { x: FIELD.width - 90, y: 462 };
const POINTS_SECONDS = 0.6;
const CLEAR_SECONDS = 1.15;
const FADE_SECONDS = 0.25;
const RISE_UNITS = 26;
// A chain of explosions would otherwise bury the wall in numbers.
const MOST_POINTS_SHOWN = 6;

// All but the points are written down here.
const LOWER_FIELD = { ...FIELD, x: 0, y: TITLE_Y - TITLE_HEIGHT };
const ANNOUNCED = ['combo', 'power', 'clear'];

/** Writes on the field: points won, power-ups caught, and the level's name before a serve. */
export function drawCaptions(brush: Brush, shot: Shot<BreakoutState>, words: LevelWords): void {
  const { state, events } = shot;
  for (const event of events.filter(({ type }) => type === 'points').slice(-MOST_POINTS_SHOWN)) {
    rise(brush, POINTS, String(event.value), event, POINTS_SECONDS);
  }
  const combo = events.findLast(({ type }) => type === 'combo');
  if (combo)
    rise(
      brush,
      PRAISE,
      t('Combo ×{times}', { times: combo.value ?? 1 }),
      { ...combo, ...COMBO_PLACE },
      0.9,
    );
  const caught = events.findLast(({ type }) => type === 'power');
  if (caught) {
    const power = powerOf(caught.value);
    const style = POWER_SPECS[power].good ? GOOD_NEWS : BAD_NEWS;
    rise(brush, style, t(POWER_LOOKS[power].name), { ...inset(caught), y: caught.y - 20 }, 1.1);
  }
  const cleared = events.find(({ type, age }) => type === 'clear' && age < CLEAR_SECONDS);
  if (cleared) {
    const fading = state.won ? 1 : progress(CLEAR_SECONDS - cleared.age, FADE_SECONDS);
    drawTitle(brush, t(words.cleared), `+${cleared.value}`, TITLE_Y, fading);
  } else {
    const strength = titleStrength(shot);
    if (strength === 0) return;
    const { author, rows } = itemAt(state.levels, state.level - 1);
    // Translators: Who made a level.
    const credit = author && ` · ${t('by {author}', { author: excerpt(author, TITLE_LETTERS) })}`;
    const belowBricks = COURT.y + rows.length * state.bricks.cell.height + TITLE_HEIGHT;
    const [title, y] = [excerpt(levelName(state), TITLE_LETTERS), Math.max(TITLE_Y, belowBricks)];
    drawTitle(brush, words.numbered(state.level) + credit, title, y, strength);
  }
}

/** Where captions are rising or fading, or have come or gone since `before`. */
export function captionAreas(shot: Shot<BreakoutState>, before: BreakoutState): Rect[] {
  const { events } = shot;
  const points = events
    .filter(({ type, age }) => type === 'points' && age < POINTS_SECONDS)
    .map((event) => rectAround(event, 2 * RISE_UNITS));
  const titleSteady = titleStrength(shot) === Number(awaitsServe(before));
  const announcing = events.some(({ type }) => ANNOUNCED.includes(type));
  return titleSteady && !announcing ? points : [...points, LOWER_FIELD];
}

/** Says so, on the ceiling, while the player may leave the level. */
export function drawWayOut(brush: Brush, state: BreakoutState): void {
  if (!canMoveOn(state)) return;
  const text =
    state.bricks.laid === 0
      ? t('There is nothing to break. You may skip this level.')
      : t('Are you stuck? You may skip this level.');
  WAY_OUT(brush, text, MIDDLE, WAY_OUT_Y);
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

function drawTitle(brush: Brush, kicker: string, title: string, y: number, strength: number): void {
  faintly(brush, strength, () => {
    KICKER(brush, inCapitals(kicker), MIDDLE, y - 28);
    TITLE(brush, title, MIDDLE, y);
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
