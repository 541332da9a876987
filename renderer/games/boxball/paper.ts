import { Dice } from '../../../shared/engine/dice';
import type { Rect } from '../../../shared/engine/geometry';
import { Circle } from '../../../shared/shapes/circle';
import { turnedAt } from '../../drawing/paint';
import { Sprite } from '../../drawing/sprite';
import { setCentredFont } from '../../drawing/typeface';
import type { Brush } from '../game-view';

/** The sheets that the stall is cut from. */
export const PAPER = {
  ink: '#3a2238',
  cream: '#fff4dc',
  red: '#e2483d',
  darkRed: '#b12f35',
  gold: '#ffc53d',
  teal: '#1f9e96',
  blue: '#3c6fd1',
  navy: '#27407f',
  pink: '#f58aa8',
  wood: '#dd9a52',
  paleWood: '#f0bd78',
  darkWood: '#8d5029',
} as const;

/** The colours of bunting and confetti. */
export const FESTIVE = [PAPER.red, PAPER.gold, PAPER.teal, PAPER.cream, PAPER.blue, PAPER.pink];

const SHEET_SHADOW = 'rgb(45 18 45 / 0.05)';
const GRAIN_TILE = { width: 100, height: 100 };

/** Fills the path that `trace` makes. */
export function fillTraced(brush: Brush, colour: string, trace: () => void): void {
  brush.fillStyle = colour;
  brush.beginPath();
  trace();
  brush.fill();
}

/** Strokes the path that `trace` makes, with round ends. */
export function strokeTraced(brush: Brush, colour: string, width: number, trace: () => void): void {
  brush.strokeStyle = colour;
  brush.lineWidth = width;
  brush.lineCap = 'round';
  brush.lineJoin = 'round';
  brush.beginPath();
  trace();
  brush.stroke();
}

/** A piece of paper that casts a soft shadow. Slow: only for backdrops and sprites. */
export function cutOut(brush: Brush, colour: string, trace: () => void, lift = 1.5): void {
  // Shadows are measured in pixels, whatever the transform.
  const { a, b } = brush.getTransform();
  const pixels = lift * Math.hypot(a, b);
  brush.save();
  brush.shadowColor = 'rgb(45 18 45 / 0.38)';
  brush.shadowBlur = pixels * 2;
  brush.shadowOffsetY = pixels * 0.8;
  fillTraced(brush, colour, trace);
  brush.restore();
}

/** The same for a sheet that spans the stall. Its shadow is two faint strokes, as a blur would cost a frame. */
export function layOn(brush: Brush, colour: string, trace: () => void, lift: number): void {
  turnedAt(brush, 0, lift * 0.8, 0, () => {
    for (const width of [4.4, 2.8]) strokeTraced(brush, SHEET_SHADOW, width * lift, trace);
  });
  fillTraced(brush, colour, trace);
}

/** Adds a circle to the path. */
export function traceDisc(brush: Brush, x: number, y: number, radius: number): void {
  new Circle({ x, y }, radius).trace(brush);
}

/** Adds a closed run of corners to the path. */
export function traceCorners(
  brush: Brush,
  ...corners: readonly (readonly [number, number])[]
): void {
  corners.forEach(([x, y], index) => {
    if (index === 0) brush.moveTo(x, y);
    else brush.lineTo(x, y);
  });
  brush.closePath();
}

/** Adds a straight line to the path. */
export function traceLine(brush: Brush, x: number, y: number, toX: number, toY: number): void {
  brush.moveTo(x, y);
  brush.lineTo(toX, toY);
}

/** Bold text, centred on a point. */
export function writeCentred(
  brush: Brush,
  text: string,
  x: number,
  y: number,
  size: number,
  room?: number,
): void {
  setCentredFont(brush, size, 700);
  brush.fillText(text, x, y, room);
}

const GRAIN = new Sprite(GRAIN_TILE, (brush) => {
  const dice = new Dice(1);
  const { width, height } = GRAIN_TILE;
  for (const colour of ['rgb(255 255 255 / 0.1)', 'rgb(60 30 40 / 0.05)']) {
    brush.fillStyle = colour;
    for (let count = (width * height) / 70; count > 0; count--) {
      const [across, down] = [dice.between(0.4, 1.8), dice.between(0.4, 0.8)];
      brush.fillRect((dice.next() - 0.5) * width, (dice.next() - 0.5) * height, across, down);
    }
  }
});

/** The fibres of the paper, over all that has been painted. */
export function paintGrain(brush: Brush, area: Rect): void {
  const { width, height } = GRAIN_TILE;
  for (let y = 0; y < area.height; y += height) {
    for (let x = 0; x < area.width; x += width) {
      GRAIN.stamp(brush, area.x + x + width / 2, area.y + y + height / 2);
    }
  }
}
