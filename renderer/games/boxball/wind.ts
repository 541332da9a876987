import { Dice } from '../../../shared/engine/dice';
import { clamp } from '../../../shared/engine/maths';
import { AREA } from '../../../shared/games/boxball/area';
import type { Wind } from '../../../shared/games/boxball/wind';
import type { Brush } from '../game-view';
import { fillTraced, PAPER, traceLine, strokeTraced } from './paper';

const LANE_HEIGHT = 22;
const ARROWS_PER_LANE = 4;
const LAP = AREA.width + 80;
const LENGTH_AT_UNIT_SPEED = 2.6;

/** The band that a wind blows in, as a strip of tissue paper. */
export function paintWindBand(brush: Brush, { top, bottom }: Wind): void {
  fillTraced(brush, 'rgb(225 242 255 / 0.56)', () => brush.rect(0, top, AREA.width, bottom - top));
  brush.save();
  brush.setLineDash([7, 6]);
  strokeTraced(brush, PAPER.cream, 1.4, () => {
    for (const y of [top, bottom]) traceLine(brush, 0, y, AREA.width, y);
  });
  brush.restore();
}

/** Arrows that ride a wind at a moment measured in frames. A stronger wind draws them out longer. */
export function drawWind(brush: Brush, wind: Wind, frame: number, calm: boolean): void {
  const dice = new Dice(wind.top);
  const drift = calm ? 0 : wind.driftAt(frame);
  const speed = wind.speedAt(frame);
  // By the square root, so that the way of a light wind can still be seen.
  const length = Math.sign(speed) * Math.sqrt(Math.abs(speed)) * LENGTH_AT_UNIT_SPEED;
  const lanes = Math.round((wind.bottom - wind.top) / LANE_HEIGHT);
  for (let lane = 0; lane < lanes; lane++) {
    const y = wind.top + ((lane + 0.5) / lanes) * (wind.bottom - wind.top);
    for (let arrow = 0; arrow < ARROWS_PER_LANE; arrow++) {
      const start = ((arrow + lane / 2 + dice.between(0, 0.4)) / ARROWS_PER_LANE) * LAP;
      const x = ((((start + drift) % LAP) + LAP) % LAP) - (LAP - AREA.width) / 2;
      drawArrow(brush, x, y + 2 * Math.sin(x / 30 + lane), length);
    }
  }
}

/** An arrow with its middle at a point. A negative `length` points left. */
export function drawArrow(brush: Brush, x: number, y: number, length: number): void {
  const head = clamp(length / 3, -4, 4);
  const tip = x + length / 2;
  strokeTraced(brush, PAPER.navy, 2, () => {
    brush.moveTo(tip - length, y);
    brush.bezierCurveTo(x - length / 4, y - head, x, y + head / 2, tip, y);
    traceLine(brush, tip - head, y - head * 0.8, tip, y);
    brush.lineTo(tip - head, y + head * 0.8);
  });
}
