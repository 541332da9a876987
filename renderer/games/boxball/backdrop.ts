import { itemAt } from '../../../shared/engine/item-at';
import { AREA } from '../../../shared/games/boxball/area';
import { DIFFICULTIES, type Difficulty } from '../../../shared/games/boxball/difficulty';
import type { BoxballStage } from '../../../shared/games/boxball/stage';
import type { BoxballState } from '../../../shared/games/boxball/state';
import { t } from '../../../shared/text/translate';
import type { Brush } from '../game-view';
import { paintAwning, paintFloor } from './booth';
import { paintRails } from './crate';
import { paintFairground, TIMES_OF_DAY, type Daylight } from './fairground';
import { paintFixtures } from './obstacles';
import { cutOut, fillTraced, writeCentred, paintGrain, PAPER, traceCorners } from './paper';
import { turnedAt } from '../../drawing/paint';
import { paintWindBand } from './wind';

/** All that stands still in a stage, at a difficulty. */
export function paintBackdrop(brush: Brush, state: BoxballState): void {
  paintFairground(brush, daylightOf(state), AREA.width);
  for (const wind of state.stage.winds) paintWindBand(brush, wind);
  paintFloor(brush, AREA.width);
  paintRails(brush, state.stage.rail);
  paintStartingLine(brush, state.difficulty);
  paintFixtures(brush, state.stage.obstacles);
  paintAwning(brush, AREA.width);
  paintGrain(brush, AREA);
}

const keys = new WeakMap<BoxballStage, readonly object[]>();

/** One object for each stage at each difficulty. Two stages may well have one name. */
export function backdropKey({ stage, difficulty }: BoxballState): unknown {
  if (!keys.has(stage))
    keys.set(
      stage,
      DIFFICULTIES.map(() => ({})),
    );
  return keys.get(stage)?.[DIFFICULTIES.indexOf(difficulty)];
}

// The sun goes down as the stages go by.
function daylightOf(state: BoxballState): Daylight {
  const share = (state.stage.number - 1) / state.stage.levels.length;
  return itemAt(TIMES_OF_DAY, Math.floor(share * TIMES_OF_DAY.length));
}

/** The line that balls are dropped from, with what a catch pays. */
export function paintStartingLine(brush: Brush, { lineY: y, points }: Difficulty): void {
  cutOut(brush, PAPER.cream, () => brush.rect(-5, y, AREA.width + 10, 4));
  fillTraced(brush, PAPER.red, () => {
    for (let x = 0; x < AREA.width; x += 14) {
      traceCorners(brush, [x + 3, y], [x + 10, y], [x + 7, y + 4], [x, y + 4]);
    }
  });
  turnedAt(brush, 47, y + 7, 0, () => {
    cutOut(brush, PAPER.cream, () => brush.roundRect(-41, -7, 82, 14, [0, 0, 4, 4]), 1);
    fillTraced(brush, PAPER.darkRed, () => traceCorners(brush, [-32, -3.5], [-28, 3], [-36, 3]));
    // Translators: On a small sign: drop the ball from above this line. At most 12 letters.
    writeCentred(brush, t('DROP ABOVE'), 6, 0.5, 9.7, 66);
  });
  // What the difficulty pays is the reason to choose a harder one.
  turnedAt(brush, AREA.width - 41, y - 7, 0, () => {
    cutOut(brush, PAPER.gold, () => brush.roundRect(-35, -7, 70, 14, [4, 4, 0, 0]), 1);
    brush.fillStyle = PAPER.ink;
    writeCentred(
      brush,
      t('{points, plural, one {# POINT} other {# POINTS}}', { points }),
      0,
      0.5,
      9.7,
      66,
    );
  });
}
