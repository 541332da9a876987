import type { Point } from '../../../shared/engine/geometry';
import { lerp } from '../../../shared/engine/maths';
import type { BaitKind } from '../../../shared/games/fishing/bait';
import { usualBreed } from '../../../shared/games/fishing/breed';
import { SAFE_TENSION } from '../../../shared/games/fishing/fight';
import type { FishingState } from '../../../shared/games/fishing/fishing-state';
import type { FishingLine } from '../../../shared/games/fishing/rod';
import { LOOKS } from '../../../shared/games/fishing/species';
import {
  at,
  disc,
  downwards,
  faintly,
  fill,
  glow,
  ring,
  stroke,
  within,
} from '../../drawing/paint';
import { Sprite } from '../../drawing/sprite';
import type { Brush, Shot } from '../game-view';
import { drawFigure } from './fish/figure';

// The line hangs from a paper lantern, which floats wherever the pointer is.
const LANTERN_HEIGHT = 38;
const PAPER = 'M-7 -5C-12 -12 -17 -22 -14 -30C-11 -39 11 -39 14 -30C17 -22 12 -12 7 -5Z';
const LANTERN = new Sprite({ width: 96, height: 96 }, (brush) => {
  at(brush, 0, 20, () => {
    glow(brush, 0, -20, 48, '#ffb75e', 0.6);
    fill(brush, PAPER, downwards(brush, -37, -5, ['#f0603e', '#ffab52', '#fff0b0']));
    within(brush, PAPER, () =>
      stroke(brush, 'M-3 -5Q-11 -26 -4 -38M3 -5Q11 -26 4 -38', '#b8402c66', 1),
    );
    stroke(brush, PAPER, '#5a1f2c', 1.2);
    stroke(brush, 'M-7 -5H7M-6 -5L0 1L6 -5', '#3b1830', 1.6);
    disc(brush, 0, 0, 2.4, '#ffe9b0');
  });
});

// The origin, which is the point that the rules test, lies in the middle of the bend.
const HOOK = 'M0 -15V-9C0 -6 5 -5 5 0C5 7 -6 7 -6 0V-4L-3.4 -1';
const HOOK_EYE = -17;

// A pool of shade keeps an empty hook, and its worm, in sight over a fish of any colour.
const SHADE = new Sprite({ width: 72, height: 72 }, (brush) => glow(brush, 0, 0, 36, '#0b1738', 1));

const MINNOW = usualBreed(LOOKS.minnow);

/** What a mode adds to the tackle. */
interface TackleExtras {
  /** How far a hooked fish has swung about its mouth, in radians. */
  readonly tilt: number;
  /** What is on the hook, and how much of it is left, from 0 to 1. */
  readonly bait?: { readonly onHook: BaitKind | null; readonly shareLeft: number };
}

/** Draws the lantern, the line, the hook, and whatever is on it. */
export function drawTackle(
  brush: Brush,
  shot: Shot<FishingState>,
  { tilt, bait }: TackleExtras,
): void {
  const line = lineIn(shot);
  if (!line) return;
  const { caught, fight } = shot.state.rod;
  const hook = { x: line.x + (fight?.drift ?? 0), y: line.y + line.length };
  const seconds = shot.calm ? 0 : shot.seconds;
  if (!caught) SHADE.draw(brush, hook.x, hook.y);
  drawThread(brush, line, hook, fight?.tension ?? SAFE_TENSION);
  at(brush, hook.x, hook.y, () => {
    drawHook(brush);
    if (bait?.onHook === 'worm') drawWorm(brush, bait.shareLeft, seconds);
    if (bait?.onHook === 'minnow') drawLiveBait(brush, bait.shareLeft, seconds);
  });
  if (caught) {
    // The tail beats with the reel and the struggle, so a fish that is left alone hangs still.
    const pose = { beat: line.length * 0.09 + tilt * 7, effort: 1, turn: 1 };
    const facing = fight?.side ?? caught.facing;
    // A sulking fish swells, to show its weight.
    const swell = fight?.move === 'sulk' ? 1 + 0.2 * Math.min(1, fight.age / 20) : 1;
    brush.save();
    brush.translate(hook.x, hook.y);
    brush.rotate(tilt - (facing * Math.PI) / 2);
    at(
      brush,
      (-facing * caught.breed.length) / 2,
      0,
      () => drawFigure(brush, caught.breed, pose),
      facing,
      swell,
    );
    brush.restore();
  }
  // At the top of the field the lantern slides down the line, to stay in sight.
  LANTERN.draw(brush, line.x, Math.max(line.y, LANTERN_HEIGHT) - 20);
}

/** Draws a hook around the origin. */
export function drawHook(brush: Brush): void {
  stroke(brush, HOOK, '#141030', 4.4);
  stroke(brush, HOOK, '#f4f7ff', 2.1);
  disc(brush, 0, HOOK_EYE, 3.4, '#ff5a4e');
  ring(brush, 0, HOOK_EYE, 3.4, '#141030', 1.1);
}

/** Draws a wriggling worm on a hook at the origin. It gets shorter as it is eaten. */
export function drawWorm(brush: Brush, left: number, seconds: number): void {
  const [wriggle, reach] = [5 * Math.sin(seconds * 7), 5 + 13 * left];
  const worm = `M-8 -7C2 -12 9 -4 2 0C${-7 - wriggle} ${reach * 0.3} ${8 + wriggle} ${reach * 0.6} ${-wriggle} ${reach}`;
  stroke(brush, worm, '#2c0a1f', 8);
  stroke(brush, worm, '#ff9fae', 4.6);
}

/** Draws a bait by itself around the origin, as a sign. */
export function drawBaitSign(brush: Brush, kind: BaitKind): void {
  if (kind === 'worm') at(brush, 0, -5, () => drawWorm(brush, 1, 0.1), 1.1);
  else at(brush, 0, 0, () => drawFigure(brush, MINNOW, { beat: 0, effort: 0, turn: 1 }), 0.52);
}

function drawLiveBait(brush: Brush, left: number, seconds: number): void {
  const scale = 0.35 + 0.2 * left;
  const pose = { beat: seconds * 16, effort: 1, turn: 1 };
  brush.save();
  brush.rotate(0.3 * Math.sin(seconds * 5) - 1.2);
  at(brush, (-scale * MINNOW.length) / 2, 0, () => drawFigure(brush, MINNOW, pose), scale);
  brush.restore();
}

// A slack line bellies out, and a strained one reddens.
function drawThread(brush: Brush, top: Point, hook: Point, tension: number): void {
  const strain = (tension - SAFE_TENSION) / SAFE_TENSION;
  const [belly, end] = [Math.max(0, -strain) * 90, Math.max(top.y, hook.y + HOOK_EYE)];
  const thread = `M${top.x} ${top.y}Q${lerp(top.x, hook.x, 0.7) + belly} ${lerp(top.y, end, 0.7)} ${hook.x} ${end}`;
  stroke(brush, thread, '#1a123355', 3);
  stroke(brush, thread, '#fff6e0', 1.3);
  faintly(brush, strain * 1.6, () => stroke(brush, thread, '#ff5a4e', 3.2));
}

// An empty line is drawn right on the pointer, with no lag; only the reel is smoothed.
function lineIn({ state, previous, blend }: Shot<FishingState>): FishingLine | null {
  const [now, before] = [state.rod.line, previous.rod.line];
  if (!now || !before || !state.rod.caught) return now;
  return { ...now, length: lerp(before.length, now.length, blend) };
}
