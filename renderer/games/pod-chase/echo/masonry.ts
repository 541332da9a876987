// A solid stage is built of stone, where the others are panes of glass.
import { Dice } from '../../../../shared/engine/dice';
import { itemAt } from '../../../../shared/engine/item-at';
import { SQUARE_UNITS } from '../../../../shared/games/pod-chase/chart';
import { tileAt, type PodStage } from '../../../../shared/games/pod-chase/echo/stage';
import { shadeOf, type BoardSquare } from '../../../../shared/games/pod-chase/square';
import {
  at,
  disc,
  downwards,
  fade,
  fill,
  stroke,
  turnedAt,
  withHalo,
  within,
} from '../../../drawing/paint';
import type { Brush } from '../../game-view';
import { centreOf, INK } from '../chart';
import { extentOf, openSquares } from './framing';

const HALF = SQUARE_UNITS / 2;
const RIM_UNITS = 15;
const UNDERSIDE_UNITS = 9;
const FACE_UNITS = 8;
const COURSE_UNITS = 15;

const FLAGS = { light: '#2c4a58', dark: '#26414f' };
const WALL_TOPS = ['#b9a58c', '#b09b83', '#c2af95', '#a8937d'];
const GLEAM = fade('#ffffff', 0.22);
const MORTAR = '#6e5a52';
const WALL_FACE = '#5d4a4a';
const UNDERSIDE = '#3a2b38';
const PIT = '#070812';

/** The walls and the floor of a solid stage. */
export function drawMasonry(brush: Brush, stage: PodStage): void {
  const dice = new Dice(stage.ticks);
  const mass = massOf(stage);
  at(brush, 0, UNDERSIDE_UNITS, () => {
    withHalo(brush, '#000000', 22, () => fill(brush, mass, UNDERSIDE));
  });
  at(brush, 0, -1, () => fill(brush, mass, '#f0e2c6'));
  fill(brush, mass, MORTAR);
  within(brush, mass, () => layBricks(brush, stage, dice));
  for (const { tile, ...square } of openSquares(stage)) {
    const { x, y } = centreOf(square);
    at(brush, x, y, () => {
      if (tile.type === 'rift' || tile.type === 'ice') fill(brush, 'M-30-30h60v60h-60z', PIT);
      else drawFlagstone(brush, FLAGS[shadeOf(square)], dice);
      drawWallsBeside(brush, stage, square);
    });
  }
}

/** A piece of wall over a piece of floor, around the origin. */
export function drawMasonrySample(brush: Brush): void {
  drawFlagstone(brush, FLAGS.light, new Dice(1));
  fill(brush, 'M-30-30h60v30h-60z', itemAt(WALL_TOPS, 0));
  fill(brush, `M-30 0h60v${FACE_UNITS}h-60z`, WALL_FACE);
  stroke(brush, 'M-30-15h60M0-30v15M-15-15v15M15-15v15', MORTAR, 1.5);
}

function drawFlagstone(brush: Brush, colour: string, dice: Dice): void {
  const flag = new Path2D();
  flag.roundRect(-29, -29, 58, 58, 3);
  fill(brush, 'M-30.2-30.2h60.4v60.4h-60.4z', '#13222d');
  fill(brush, flag, colour);
  fill(brush, flag, downwards(brush, -29, 29, [fade('#ffffff', 0.05), fade('#000000', 0.08)]));
  stroke(brush, 'M-28 26v-54h54', fade('#ffffff', 0.09), 1);
  for (let fleck = 0; fleck < 14; fleck++) {
    const [x, y] = [dice.between(-26, 26), dice.between(-26, 26)];
    disc(brush, x, y, dice.between(0.3, 0.9), fade(dice.pick(['#ffffff', '#000000']), 0.1));
  }
}

// Every open square with a rim round it, and the walls that lie among them.
function massOf(stage: PodStage): Path2D {
  const { west, east, south, north } = extentOf(stage);
  const mass = new Path2D();
  const reach = HALF + RIM_UNITS;
  for (let x = west; x <= east; x++) {
    for (let y = south; y <= north; y++) {
      const isOpen = (right: number, up: number): boolean => !isWall(stage, x + right, y + up);
      const isBetween = (isOpen(-1, 0) && isOpen(1, 0)) || (isOpen(0, -1) && isOpen(0, 1));
      if (!isOpen(0, 0) && !isBetween) continue;
      const centre = centreOf({ x, y });
      mass.roundRect(centre.x - reach, centre.y - reach, 2 * reach, 2 * reach, 6);
    }
  }
  return mass;
}

function layBricks(brush: Brush, stage: PodStage, dice: Dice): void {
  const { west, east, south, north } = extentOf(stage);
  const from = centreOf({ x: west - 1, y: north + 1 });
  const to = centreOf({ x: east + 1, y: south - 1 });
  for (let y = from.y, course = 0; y < to.y; y += COURSE_UNITS, course++) {
    for (let x = from.x - (course % 2) * COURSE_UNITS; x < to.x; x += HALF) {
      // Plain rectangles, as hundreds of paths would take most of a frame.
      brush.fillStyle = dice.pick(WALL_TOPS);
      brush.fillRect(x + 0.5, y + 0.5, HALF - 1, COURSE_UNITS - 1);
      brush.fillStyle = GLEAM;
      brush.fillRect(x + 2, y + 0.8, HALF - 4, 0.8);
    }
  }
}

// The light comes from the north-west, and the eye sees the face of each wall to the north.
function drawWallsBeside(brush: Brush, stage: PodStage, { x, y }: BoardSquare): void {
  const shadow = [fade(INK.night, 0.55), fade(INK.night, 0)];
  if (isWall(stage, x - 1, y)) {
    turnedAt(brush, 0, 0, -Math.PI / 2, () =>
      fill(brush, 'M-30-30h60v11h-60z', downwards(brush, -30, -19, shadow)),
    );
  }
  if (isWall(stage, x, y + 1)) {
    fill(brush, 'M-30-30h60v22h-60z', downwards(brush, FACE_UNITS - 30, -8, shadow));
    fill(brush, `M-30-30h60v${FACE_UNITS}h-60z`, WALL_FACE);
    stroke(brush, `M-15-29v${FACE_UNITS - 2}M15-29v${FACE_UNITS - 2}`, UNDERSIDE, 0.8);
  }
  const edges = [
    isWall(stage, x, y + 1) ? 'M-30-30h60' : '',
    isWall(stage, x, y - 1) ? 'M-30 30h60' : '',
    isWall(stage, x - 1, y) ? 'M-30-30v60' : '',
    isWall(stage, x + 1, y) ? 'M30-30v60' : '',
  ];
  stroke(brush, edges.join(''), '#e6d6b8', 1.4);
}

function isWall(stage: PodStage, x: number, y: number): boolean {
  return tileAt(stage, { x, y }).type === 'wall';
}
