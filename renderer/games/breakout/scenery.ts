import { Dice } from '../../../shared/engine/dice';
import { itemAt } from '../../../shared/engine/item-at';
import { COURT, FIELD } from '../../../shared/games/breakout/court';
import { disc, downwards, faintly, fill, orb, stroke } from '../../drawing/paint';
import { softly } from '../../drawing/softly';
import { Scenery } from '../../drawing/scenery';
import type { Brush } from '../game-view';

/** The hues of one night sky: overhead, and at the horizon. */
interface Sky {
  readonly zenith: number;
  readonly horizon: number;
  readonly moonX: number;
}

const SKIES: readonly Sky[] = [
  { zenith: 236, horizon: 285, moonX: 640 },
  { zenith: 222, horizon: 178, moonX: 170 },
  { zenith: 262, horizon: 335, moonX: 610 },
  { zenith: 228, horizon: 208, moonX: 200 },
  { zenith: 275, horizon: 372, moonX: 660 },
];

/** A course passes under each of this many skies in turn. */
export const SKY_COUNT = SKIES.length;

const HORIZON_Y = 432;
const STARS = 170;
const HALO_WIDTHS = [28, 22, 17, 12, 8];
const { width: WIDTH, height: HEIGHT } = FIELD;

const SCENERIES = SKIES.map((sky) => new Scenery(FIELD, (brush) => paint(brush, sky)));

/** Draws all that lies behind the bricks: a night sky, mountains, a floor and the three walls. */
export function drawScenery(brush: Brush, skyIndex: number): void {
  itemAt(SCENERIES, skyIndex).draw(brush);
}

function paint(brush: Brush, sky: Sky): void {
  const dice = new Dice(sky.horizon);
  softly(brush, { x: -1, y: -1, width: WIDTH + 2, height: HORIZON_Y + 2 }, (small) =>
    paintAir(small, sky, dice),
  );
  paintHeavens(brush, sky, dice);
  paintRidge(
    brush,
    dice,
    62,
    `hsl(${(sky.zenith + sky.horizon) / 2} 50% 15%)`,
    `hsl(${sky.horizon} 60% 24%)`,
  );
  paintRidge(brush, dice, 34, `hsl(${sky.zenith} 50% 9%)`, `hsl(${sky.zenith} 50% 13%)`);
  paintFloor(brush, sky);
  paintWalls(brush, sky);
}

function paintAir(brush: Brush, { zenith, horizon, moonX }: Sky, dice: Dice): void {
  brush.fillStyle = downwards(brush, 0, HORIZON_Y, [
    `hsl(${zenith} 60% 5%)`,
    `hsl(${zenith} 58% 9%)`,
    `hsl(${(zenith * 2 + horizon) / 3} 55% 13%)`,
    `hsl(${horizon} 62% 25%)`,
  ]);
  brush.fillRect(-1, -1, WIDTH + 2, HEIGHT + 2);
  for (let cloud = 0; cloud < 7; cloud++) {
    const hue = dice.between(zenith, horizon);
    const colours = [`hsl(${hue} 80% 50% / 0.09)`, `hsl(${hue} 80% 50% / 0)`];
    orb(brush, dice.between(0, WIDTH), dice.between(60, 340), dice.between(110, 240), colours);
  }
  const light = (alpha: number): string => `hsl(${horizon + 15} 90% 66% / ${alpha})`;
  orb(brush, moonX, HORIZON_Y - 30, 190, [light(0.22), light(0.06), light(0)]);
}

function paintHeavens(brush: Brush, { horizon, moonX }: Sky, dice: Dice): void {
  for (let star = 0; star < STARS; star++) {
    const [x, y] = [dice.between(0, WIDTH), dice.between(0, HORIZON_Y - 50)];
    disc(brush, x, y, dice.between(0.3, 1), `rgb(215 225 255 / ${dice.between(0.12, 0.6)})`);
  }
  const face = downwards(brush, HORIZON_Y - 105, HORIZON_Y, [
    `hsl(${horizon + 20} 62% 46%)`,
    `hsl(${horizon} 60% 24%)`,
  ]);
  disc(brush, moonX, HORIZON_Y - 38, 66, face);
}

function paintRidge(brush: Brush, dice: Dice, height: number, peak: string, foot: string): void {
  let outline = `M-1 ${HORIZON_Y}`;
  for (let x = -1; x < WIDTH + 50; x += dice.between(16, 44)) {
    const towardsEdge = 0.35 + (0.65 * Math.abs(x - WIDTH / 2)) / (WIDTH / 2);
    outline += `L${x} ${HORIZON_Y - height * towardsEdge * dice.between(0.35, 1.25)}`;
  }
  const rock = downwards(brush, HORIZON_Y - height, HORIZON_Y, [peak, foot]);
  fill(brush, `${outline}V${HORIZON_Y}Z`, rock);
}

function paintFloor(brush: Brush, { zenith, horizon }: Sky): void {
  const colours = [`hsl(${horizon} 55% 12%)`, `hsl(${zenith} 60% 6%)`, `hsl(${zenith} 60% 3%)`];
  brush.fillStyle = downwards(brush, HORIZON_Y, HEIGHT, colours);
  brush.fillRect(-1, HORIZON_Y, WIDTH + 2, HEIGHT);
  let grid = '';
  for (let line = -14; line <= 14; line++) {
    grid += `M${WIDTH / 2 + line * 30} ${HORIZON_Y}L${WIDTH / 2 + line * 105} ${HEIGHT}`;
  }
  for (const depth of [5, 13, 25, 43, 68]) grid += `M0 ${HORIZON_Y + depth}H${WIDTH}`;
  const neon = `hsl(${horizon} 90% 65%)`;
  faintly(brush, 0.13, () => stroke(brush, grid, neon, 0.8));
  faintly(brush, 0.4, () => stroke(brush, `M0 ${HORIZON_Y}H${WIDTH}`, neon, 0.8));
}

function paintWalls(brush: Brush, { zenith, horizon }: Sky): void {
  const around = (out: number): string =>
    `M${COURT.x - out} ${HEIGHT + 1}V${COURT.y - out}H${COURT.x + COURT.width + out}V${HEIGHT + 1}`;
  const metal = downwards(brush, 0, HEIGHT, [`hsl(${zenith} 30% 19%)`, `hsl(${zenith} 35% 9%)`]);
  fill(brush, `${around(0)}H${WIDTH + 1}V-1H-1V${HEIGHT + 1}Z`, metal);
  let seams = '';
  for (let x = 68; x < WIDTH; x += 68) seams += `M${x} 0V${COURT.y - 5}`;
  for (let y = 68; y < HEIGHT; y += 68)
    seams += `M0 ${y}h${COURT.x - 5}M${WIDTH} ${y}h${5 - COURT.x}`;
  stroke(brush, seams + around(5), `hsl(${zenith} 45% 6%)`, 1.2);
  stroke(brush, around(COURT.x - 1), `hsl(${zenith} 30% 60% / 0.25)`, 1);
  const neon = `hsl(${horizon} 95% 66%)`;
  // A blur of the three walls at once would work through every pixel of the court between them.
  for (const width of HALO_WIDTHS)
    faintly(brush, 0.035, () => stroke(brush, around(1.5), neon, width));
  stroke(brush, around(1.5), neon, 3);
  stroke(brush, around(1.5), `hsl(${horizon} 100% 90%)`, 1);
}
