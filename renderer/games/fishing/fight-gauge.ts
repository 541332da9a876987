import { clamp, TAU } from '../../../shared/engine/maths';
import type { Move } from '../../../shared/games/fishing/fight';
import type { FishingState } from '../../../shared/games/fishing/fishing-state';
import { FIELD } from '../../../shared/games/fishing/pond';
import { msg, t } from '../../../shared/text/translate';
import { at, disc, fill, stroke } from '../../drawing/paint';
import { font } from '../../drawing/typeface';
import type { Brush, Shot } from '../game-view';
import { INK } from './scenery/shore';

/** How a move is shown. */
interface MoveSign {
  readonly name: string;
  /** What to do about it. */
  readonly advice: string;
  readonly colour: string;
  readonly icon: string;
}

const [GREEN, AMBER, RED, BLUE] = ['#7be8a8', '#ffd45e', '#ff7a6b', '#8fc8ff'];

/** The sign of each move that a fish makes in the water. */
export const MOVE_SIGNS: Readonly<Record<Exclude<Move, 'beaten'>, MoveSign>> = {
  rest: {
    // Translators: What a hooked fish does, and what the player should do. Each at most 12 letters.
    name: msg('Resting'),
    advice: msg('Reel in'),
    colour: GREEN,
    icon: 'M0 7V-7M-6 -1L0 -7L6 -1',
  },
  run: {
    // Translators: A hooked fish swims away fast, and the player should release the button.
    name: msg('Running'),
    advice: msg('Let go'),
    colour: RED,
    icon: 'M-7 -6L-1 0L-7 6M1 -6L7 0L1 6',
  },
  dive: {
    // Translators: What a hooked fish does, and what the player should do.
    name: msg('Diving'),
    advice: msg('Let go'),
    colour: RED,
    icon: 'M-6 -7L0 -1L6 -7M-6 1L0 7L6 1',
  },
  thrash: {
    // Translators: A hooked fish shakes, and the player should keep the button down.
    name: msg('Thrashing'),
    advice: msg('Hold on'),
    colour: BLUE,
    icon: 'M-8 3L-4 -5L0 5L4 -5L8 3',
  },
  sulk: {
    // Translators: A hooked fish lies heavy and still.
    name: msg('Sulking'),
    // Translators: Advice: reel in a little at a time.
    advice: msg('Short pulls'),
    colour: AMBER,
    icon: 'M-7 6H7L4 -3H-4ZM0 -3V-7',
  },
};

const [WIDTH, HEIGHT] = [184, 74];
const TEXT_WIDTH = WIDTH - 60;
const BAR_WIDTH = WIDTH - 28;
const ZONES = [
  [0, 0.22, BLUE],
  [0.22, 0.66, GREEN],
  [0.66, 0.84, AMBER],
  [0.84, 1, RED],
] as const;

// The gauge says what to do until this many fish are landed. After that the player reads the fish.
const COACHED_FISH = 3;

/** Draws, beside a fighting fish, what it is up to and how near the line is to failing. */
export function drawFightGauge(brush: Brush, { state }: Shot<FishingState>): void {
  const { line, fight } = state.rod;
  if (!line || !fight || fight.move === 'beaten') return;
  const sign = MOVE_SIGNS[fight.move];
  const x = clamp(
    line.x - fight.side * (WIDTH / 2 + 58),
    WIDTH / 2 + 8,
    FIELD.width - WIDTH / 2 - 8,
  );
  at(brush, x, line.y + line.length - 56, () => {
    const panel = new Path2D();
    panel.roundRect(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT, 16);
    fill(brush, panel, `${INK}e8`);
    stroke(brush, panel, sign.colour, 2);
    at(brush, 29 - WIDTH / 2, -11, () => drawMoveSign(brush, sign, fight.warningShare));
    brush.font = font(22, 700);
    brush.textAlign = 'left';
    brush.textBaseline = 'middle';
    brush.fillStyle = sign.colour;
    const text = t(state.landed < COACHED_FISH ? sign.advice : sign.name);
    brush.fillText(text, 54 - WIDTH / 2, -10, TEXT_WIDTH);
    at(brush, 0, 21, () => drawTensionBar(brush, fight.tension, BAR_WIDTH));
  });
}

/** Draws a move's sign around the origin. Its ring closes as the warning runs out. */
export function drawMoveSign(brush: Brush, { colour, icon }: MoveSign, share = 1): void {
  const begun = share >= 1;
  const ring = new Path2D();
  ring.arc(0, 0, 14, -TAU / 4, TAU * (share - 0.25));
  if (begun) disc(brush, 0, 0, 14, colour);
  stroke(brush, ring, colour, 3);
  stroke(brush, icon, begun ? INK : colour, 2.8);
}

/** Draws the scale from a slack line to a snapping one around the origin, with its needle. */
export function drawTensionBar(brush: Brush, tension: number, width: number): void {
  const along = (share: number): number => (share - 0.5) * width;
  for (const [from, to, colour] of ZONES)
    stroke(brush, `M${along(from) + 4} 0H${along(to) - 4}`, colour, 7);
  const needle = `M${along(tension)} -8V8`;
  stroke(brush, needle, INK, 9);
  stroke(brush, needle, '#ffffff', 4.5);
}
