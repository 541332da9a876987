import { contains } from '../../../shared/engine/geometry';
import { itemAt } from '../../../shared/engine/item-at';
import { lerp } from '../../../shared/engine/maths';
import { AREA } from '../../../shared/games/boxball/area';
import { BARE_LEVEL, type BoxballLevel } from '../../../shared/games/boxball/level';
import { BOXBALL_LEVELS, GREETING } from '../../../shared/games/boxball/level-format';
import { GOT_IT_IN, type BoxballState } from '../../../shared/games/boxball/state';
import { t } from '../../../shared/text/translate';
import { progress } from '../../drawing/easing';
import { Sprite } from '../../drawing/sprite';
import type { Brush, Shot } from '../game-view';
import { levelText } from '../view-text';
import {
  cutOut,
  traceDisc,
  FESTIVE,
  fillTraced,
  writeCentred,
  PAPER,
  traceCorners,
  traceLine,
  strokeTraced,
} from './paper';
import { turnedAt } from '../../drawing/paint';

/** The sign and the bunting hang no lower than this. */
export const SIGNS_BOTTOM = 58;

const SIGN = { width: 216, height: 32, y: 30 };
const SWING_SECONDS = 0.9;
const FLAGS_PER_SWAG = 5;
const AIM_NOTE_Y = 66;

const BOARD = signBoard(SIGN.width);

/** A blank board of some width, with bulbs round its edge. */
export function signBoard(width: number): Sprite {
  return new Sprite({ width: width + 20, height: SIGN.height + 20 }, (brush) => {
    const trace = (inset: number) => (): void => {
      const [across, down] = [width - 2 * inset, SIGN.height - 2 * inset];
      brush.roundRect(-across / 2, -down / 2, across, down, 9 - inset);
    };
    cutOut(brush, PAPER.ink, trace(0), 2.5);
    fillTraced(brush, PAPER.cream, trace(5));
    fillTraced(brush, PAPER.gold, () => {
      const end = width / 2;
      for (let x = 9 - end; x <= end - 9; x += 11) {
        for (const y of [-13.5, 13.5]) traceDisc(brush, x, y, 1.3);
      }
      for (const x of [2.5 - end, end - 2.5]) for (const y of [-5, 5]) traceDisc(brush, x, y, 1.3);
    });
  });
}

/** The message, on a board that swings when a ball lands. */
export function drawSign(brush: Brush, { state, events, calm }: Shot<BoxballState>): void {
  const landing = events.findLast(({ type }) => type === 'catch' || type === 'miss');
  const share = landing && !calm ? progress(landing.age, SWING_SECONDS) : 1;
  const swing = 0.07 * Math.sin(share * 14) * (1 - share) ** 2;
  hangSign(brush, signText(state), swing, state.message === GOT_IT_IN ? PAPER.darkRed : PAPER.ink);
}

/** What the sign says, in the player's language unless a level's author wrote it. */
export function signText({ message, stage }: BoxballState): string {
  if (message !== stage.greeting) return t(message);
  return greetingText(itemAt(stage.levels, stage.number - 1), message);
}

/** A level's greeting, which is translated unless a player wrote it. */
export function greetingText(level: BoxballLevel, greeting = level.greeting): string {
  const isStock = [GREETING, BARE_LEVEL.greeting].includes(greeting);
  return isStock ? t(greeting) : levelText(BOXBALL_LEVELS, level, greeting);
}

/** The board with some words on it, swung by an angle. */
export function hangSign(
  brush: Brush,
  message: string,
  swing: number,
  colour: string = PAPER.ink,
): void {
  turnedAt(brush, AREA.width / 2, 0, swing, () => {
    strokeTraced(brush, PAPER.ink, 1.5, () => {
      for (const x of [-80, 80]) traceLine(brush, x, -8, x, SIGN.y);
    });
    BOARD.draw(brush, 0, SIGN.y);
    brush.fillStyle = colour;
    writeCentred(brush, message, 0, SIGN.y + 1, message.length > 20 ? 14 : 16, SIGN.width - 22);
  });
}

/** A swag of flags from each wall to the sign. */
export function drawBunting(brush: Brush, { seconds, calm }: Shot<BoxballState>): void {
  const span = (AREA.width - SIGN.width) / 2 + 4;
  const sag = (share: number): number => lerp(32, 26, share) + 44 * share * (1 - share);
  for (const [wall, inward] of [
    [0, 1],
    [AREA.width, -1],
  ] as const) {
    strokeTraced(brush, PAPER.ink, 0.8, () => {
      for (let step = 0; step <= 10; step++) {
        brush.lineTo(wall + (inward * span * step) / 10, sag(step / 10));
      }
    });
    for (let flag = 0; flag < FLAGS_PER_SWAG; flag++) {
      const share = (flag + 0.5) / (FLAGS_PER_SWAG + 0.3);
      const x = wall + inward * span * share;
      const tilt = (inward * (sag(share + 0.01) - sag(share))) / (span * 0.01);
      const flutter = calm ? 0 : 1.8 * Math.sin(seconds * 2.4 + x / 14);
      const colour = itemAt(FESTIVE, (flag + (wall > 0 ? 1 : 0)) % FESTIVE.length);
      turnedAt(brush, x, sag(share), tilt, () => {
        fillTraced(brush, 'rgb(45 18 45 / 0.2)', () =>
          traceCorners(brush, [-7, 1], [8, 1], [flutter, 19]),
        );
        fillTraced(brush, colour, () => traceCorners(brush, [-7.5, 0], [7.5, 0], [flutter, 16]));
      });
    }
  }
}

/** Says what to do while a round is under way and a press would drop nothing for want of aim. */
export function drawAimNote(brush: Brush, { state, pointer }: Shot<BoxballState>): void {
  const above = { x: 0, y: 0, width: AREA.width, height: state.difficulty.lineY };
  if (state.frame === 0 || state.ballsLeft === 0 || (pointer && contains(above, pointer))) return;
  brush.fillStyle = PAPER.ink;
  writeCentred(brush, t('Aim above the line'), AREA.width / 2, AIM_NOTE_Y, 13, AREA.width / 2);
}
