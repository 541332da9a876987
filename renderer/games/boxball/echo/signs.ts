import { FIELD } from '../../../../shared/games/boxball/echo/parts';
import type { Brush } from '../../game-view';
import { writeCentred, PAPER } from '../paper';
import { signBoard } from '../signs';

const SIGN_Y = 29;
const BOARD_WIDTH = 620;
const BOARD = signBoard(BOARD_WIDTH);

/** A message on the board above the stage. */
export function drawSign(brush: Brush, message: string, warns: boolean): void {
  BOARD.draw(brush, FIELD.width / 2, SIGN_Y);
  brush.fillStyle = warns ? PAPER.darkRed : PAPER.ink;
  writeCentred(brush, message, FIELD.width / 2, SIGN_Y + 1, 15, BOARD_WIDTH - 30);
}
