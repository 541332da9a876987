import { Dice } from '../../../../shared/engine/dice';
import { itemAt } from '../../../../shared/engine/item-at';
import { AREA } from '../../../../shared/games/boxball/area';
import { Box, type Rail } from '../../../../shared/games/boxball/box';
import { EASY } from '../../../../shared/games/boxball/difficulty';
import { BARE_LEVEL, type BoxballLevel } from '../../../../shared/games/boxball/level';
import { buildStage } from '../../../../shared/games/boxball/stage';
import type { Brush } from '../../../drawing/brush';
import { turnedAt } from '../../../drawing/paint';
import { Scenery } from '../../../drawing/scenery';
import { TEST_SEED } from '../../level-editor';
import { paintStartingLine } from '../backdrop';
import { paintAwning, paintFloor } from '../booth';
import { CRATE_HEIGHT, crateSprite, drawWheels, paintRails } from '../crate';
import { paintFairground, TIMES_OF_DAY } from '../fairground';
import { drawMovingPegs, paintFixtures } from '../obstacles';
import { paintGrain } from '../paper';
import { greetingText, hangSign } from '../signs';
import { drawWind, paintWindBand } from '../wind';
import type { Part } from './parts';

const EMPTY_STALL = new Scenery(AREA, (brush) => {
  paintFairground(brush, itemAt(TIMES_OF_DAY, 0), AREA.width);
  paintFloor(brush, AREA.width);
  paintStartingLine(brush, EASY);
  paintAwning(brush, AREA.width);
  paintGrain(brush, AREA);
});

/** Draws a stall as it opens, on Easy. */
export function drawLevel(brush: Brush, level: BoxballLevel): void {
  EMPTY_STALL.draw(brush);
  hangSign(brush, greetingText(level), 0);
  drawBox(brush, level.rail);
  drawParts(brush, level);
}

/** Draws one part alone. */
export function drawPart(brush: Brush, { list, spec }: Part): void {
  drawParts(brush, { ...BARE_LEVEL, [list]: [spec] });
}

function drawParts(brush: Brush, level: BoxballLevel): void {
  const { winds, obstacles } = buildStage([level]);
  for (const wind of winds) {
    paintWindBand(brush, wind);
    drawWind(brush, wind, 0, true);
  }
  paintFixtures(brush, obstacles);
  drawMovingPegs(brush, obstacles, 0);
}

/** The box as a test of its level begins. In any other round it begins anywhere on its run. */
export function boxInTest(rail: Rail): Box {
  return Box.place(rail, EASY.boxWidth, new Dice(TEST_SEED));
}

function drawBox(brush: Brush, rail: Rail): void {
  paintRails(brush, rail);
  turnedAt(brush, boxInTest(rail).centre, AREA.height, 0, () => {
    crateSprite(EASY.boxWidth).draw(brush, 0, -CRATE_HEIGHT / 2);
    if (rail.speed > 0) drawWheels(brush, EASY.boxWidth, 0);
  });
}
