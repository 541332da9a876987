import { Dice } from '../../../shared/engine/dice';
import type { Point } from '../../../shared/engine/geometry';
import { lerp, TAU } from '../../../shared/engine/maths';
import { COMMON_RULES } from '../../../shared/games/pod-chase/common-rules';
import { fade, glow } from '../../drawing/paint';
import { softly } from '../../drawing/softly';
import type { Brush } from '../game-view';
import { beginCircle, INK, twinkle } from './chart';
import { CHART } from '../../../shared/games/pod-chase/chart';

const { width: WIDTH, height: HEIGHT } = COMMON_RULES.field;
const NEBULA_COLOURS = ['#5b3fd1', '#2468d8', '#a23aa8', '#159bb0'];
const STAR_COLOURS = [INK.starlight, '#bcd4ff', '#ffe0b8'];
const CLOUDS = 70;
const BAND_STARS = 1100;
const FIELD_STARS = 320;
const BRIGHT_STARS = 14;

/** The night behind the board: a galaxy's band, stars and a chart-maker's circles. */
export function drawSky(brush: Brush, seed: number): void {
  const dice = new Dice(seed);
  brush.fillStyle = INK.night;
  brush.fillRect(0, 0, WIDTH, HEIGHT);
  brush.save();
  brush.beginPath();
  brush.rect(CHART.x, CHART.y, CHART.width, CHART.height);
  brush.clip();
  drawGalaxy(brush, dice);
  drawStars(brush, dice);
  drawGraticule(brush);
  brush.restore();
}

function drawGalaxy(brush: Brush, dice: Dice): void {
  const west = HEIGHT * dice.pick([0.15, 0.9]);
  const inBand = (spread: number): Point => {
    const along = dice.next();
    const aside = (dice.next() + dice.next() - 1) * spread + Math.sin(along * TAU) * 45;
    return { x: along * WIDTH, y: lerp(west, HEIGHT - west, along) + aside };
  };
  softly(brush, CHART, (small) => {
    small.fillStyle = INK.night;
    small.fillRect(0, 0, WIDTH, HEIGHT);
    glow(small, WIDTH / 2, HEIGHT / 2, WIDTH * 0.85, '#1b2666', 0.8);
    for (let cloud = 0; cloud < CLOUDS; cloud++) {
      const { x, y } = inBand(130);
      glow(small, x, y, dice.between(57, 195), dice.pick(NEBULA_COLOURS), 0.11);
    }
  });
  for (let star = 0; star < BAND_STARS; star++) {
    brush.fillStyle = fade(dice.pick(STAR_COLOURS), dice.between(0.1, 0.45));
    speck(brush, inBand(150), dice.between(0.3, 0.8));
  }
}

// At this size a square looks like a disc of the same area, and is several times quicker to fill.
function speck(brush: Brush, { x, y }: Point, radius: number): void {
  const side = radius * Math.sqrt(Math.PI);
  brush.fillRect(x - side / 2, y - side / 2, side, side);
}

function drawStars(brush: Brush, dice: Dice): void {
  const anywhere = (): Point => ({ x: dice.between(0, WIDTH), y: dice.between(0, HEIGHT) });
  for (let star = 0; star < FIELD_STARS; star++) {
    brush.fillStyle = fade(dice.pick(STAR_COLOURS), dice.between(0.2, 0.65));
    speck(brush, anywhere(), dice.between(0.4, 1.2));
  }
  for (let star = 0; star < BRIGHT_STARS; star++) {
    const at = anywhere();
    glow(brush, at.x, at.y, 10, '#bcd4ff', 0.3);
    brush.fillStyle = fade(INK.starlight, 0.7);
    twinkle(brush, at, dice.between(4, 7));
  }
}

function drawGraticule(brush: Brush): void {
  brush.translate(CHART.x + CHART.width / 2, CHART.y + CHART.height / 2);
  brush.strokeStyle = fade(INK.brass, 0.16);
  brush.lineWidth = 1;
  for (const radius of [120, 244, 256, 400]) {
    beginCircle(brush, { x: 0, y: 0 }, radius);
    brush.stroke();
  }
  brush.beginPath();
  for (let degrees = 0; degrees < 360; degrees += 3) {
    const [inner, outer] = degrees % 30 === 0 ? [232, 400] : [244, 256];
    brush.moveTo(inner, 0);
    brush.lineTo(outer, 0);
    brush.rotate(TAU / 120);
  }
  brush.stroke();
}
