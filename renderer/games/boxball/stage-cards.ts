import { itemAt } from '../../../shared/engine/item-at';
import { CATCHES_TO_CLEAR, stars } from '../../../shared/games/boxball/arcade';
import { AREA } from '../../../shared/games/boxball/area';
import { BOXBALL_LEVELS } from '../../../shared/games/boxball/level-format';
import type { BoxballState } from '../../../shared/games/boxball/state';
import { t } from '../../../shared/text/translate';
import { excerpt } from '../../../shared/text/wording';
import { easeOut, progress } from '../../drawing/easing';
import { Sprite } from '../../drawing/sprite';
import type { Brush, Shot } from '../game-view';
import { levelText } from '../view-text';
import {
  cutOut,
  traceDisc,
  fillTraced,
  writeCentred,
  PAPER,
  traceCorners,
  strokeTraced,
} from './paper';
import { traceStar } from '../../drawing/star';
import { turnedAt } from '../../drawing/paint';

// It hangs under the starting line, where a ball that is being aimed never is.
const PLATE_DROP = 12;
const NAME_LETTERS = 24;
const NAME_WIDTH = 112;
const TICKET_ROOM = 166;

const PLATE = new Sprite({ width: 176, height: 30 }, (brush) => {
  cutOut(brush, PAPER.darkRed, () => {
    traceCorners(brush, [-82, -8], [82, -8], [76, 0], [82, 8], [-82, 8], [-76, 0]);
  });
});

const TICKET = new Sprite({ width: 220, height: 130 }, (brush) => {
  cutOut(brush, PAPER.darkRed, () => brush.roundRect(-98, -52, 196, 104, 8), 4);
  fillTraced(brush, PAPER.cream, () => brush.roundRect(-93, -47, 186, 94, 5));
  brush.setLineDash([0.1, 5]);
  strokeTraced(brush, PAPER.red, 2, () => brush.roundRect(-88, -42, 176, 84, 3));
});

/** A ribbon with the stage's name, and a hole punched for each catch that it needs. */
export function drawStagePlate(brush: Brush, state: BoxballState): void {
  const { levels, number } = state.stage;
  const level = itemAt(levels, number - 1);
  const name = excerpt(levelText(BOXBALL_LEVELS, level, level.name), NAME_LETTERS);
  turnedAt(brush, AREA.width / 2, state.difficulty.lineY + PLATE_DROP, 0, () => {
    PLATE.draw(brush, 0, 0);
    brush.fillStyle = PAPER.cream;
    writeCentred(brush, `${number} · ${name}`, -17, 0.7, 10.5, NAME_WIDTH);
    for (let hole = 0; hole < CATCHES_TO_CLEAR; hole++) {
      const x = 45 + hole * 11;
      if (hole < state.caught) fillTraced(brush, PAPER.gold, () => traceDisc(brush, x, 0, 3.6));
      strokeTraced(brush, PAPER.cream, 1, () => traceDisc(brush, x, 0, 3.6));
    }
  });
}

/** The prize ticket for a stage that has just been cleared, with its stars. */
export function drawTicket(brush: Brush, { state, events, calm }: Shot<BoxballState>): void {
  const won = stars(state);
  if (won === 0) return;
  const cleared = events.findLast(({ type }) => type === 'cleared');
  const age = cleared && !calm ? cleared.age : Infinity;
  const size = easeOut(progress(age, 0.25));
  turnedAt(brush, AREA.width / 2, AREA.height / 2, -0.04, () => {
    brush.scale(size, size);
    TICKET.draw(brush, 0, 0);
    brush.fillStyle = PAPER.darkRed;
    writeCentred(brush, t('Stage cleared!'), 0, -26, 19, TICKET_ROOM);
    brush.fillStyle = PAPER.ink;
    if (cleared?.value) {
      // Translators: Points for the balls that were not needed.
      const bonus = t('Spare balls +{points}', { points: cleared.value });
      writeCentred(brush, bonus, 0, 32, 11, TICKET_ROOM);
    }
    for (let place = 0; place < 3; place++) {
      const x = (place - 1) * 38;
      const grown = place < won ? easeOut(progress(age - 0.2 - place * 0.15, 0.2)) : 0;
      fillTraced(brush, PAPER.gold, () => traceStar(brush, x, 5, 16 * grown));
      strokeTraced(brush, PAPER.darkWood, 1.4, () => traceStar(brush, x, 5, 16));
    }
  });
}
