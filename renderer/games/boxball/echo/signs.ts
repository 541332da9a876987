import { FRAMES_PER_SECOND } from '../../../../shared/engine/game';
import { isFilled } from '../../../../shared/games/boxball/echo/contraption';
import type { BoxballEchoState } from '../../../../shared/games/boxball/echo/mode';
import { FIELD } from '../../../../shared/games/boxball/echo/parts';
import { ECHO_STAGES } from '../../../../shared/games/boxball/echo/stages';
import { Sprite } from '../../../drawing/sprite';
import type { Brush } from '../../game-view';
import { cutOut, disc, fill, letter, PAPER, stroke } from '../paper';
import { signBoard } from '../signs';

const SIGN_Y = 29;
const TICKET_X = 76;
const HURRY_SECONDS = 5;

const BOARD = signBoard(414);

const TICKET = new Sprite({ width: 150, height: 44 }, (brush) => {
  cutOut(brush, PAPER.ink, () => brush.roundRect(-68, -14, 136, 28, 7), 2);
  stroke(brush, PAPER.gold, 1, () => brush.roundRect(-65, -11, 130, 22, 5));
});

/** The stage's name, a message, and a tally of the crates beside the seconds that are left. */
export function drawSigns(
  brush: Brush,
  state: BoxballEchoState,
  message: string,
  warns: boolean,
): void {
  const { stage, world, tick } = state;
  BOARD.draw(brush, FIELD.width / 2, SIGN_Y);
  brush.fillStyle = warns ? PAPER.darkRed : PAPER.ink;
  letter(brush, message, FIELD.width / 2, SIGN_Y + 1, message.length > 50 ? 13 : 14.5);

  const right = FIELD.width - TICKET_X;
  for (const x of [TICKET_X, right]) TICKET.draw(brush, x, SIGN_Y);
  brush.fillStyle = PAPER.cream;
  letter(brush, `${ECHO_STAGES.indexOf(stage) + 1} · ${stage.name}`, TICKET_X, SIGN_Y + 1, 11.5);
  const seconds = Math.ceil((stage.ticks - tick) / FRAMES_PER_SECOND);
  brush.fillStyle = seconds <= HURRY_SECONDS ? PAPER.gold : PAPER.cream;
  letter(brush, `${seconds} s`, right + 42, SIGN_Y + 1, 14);
  stage.crates.forEach((crate, index) => {
    const x = right - 50 + index * 19;
    stroke(brush, PAPER.paleWood, 1.5, () => {
      brush.moveTo(x - 7, SIGN_Y - 4);
      brush.lineTo(x - 7, SIGN_Y + 6);
      brush.lineTo(x + 7, SIGN_Y + 6);
      brush.lineTo(x + 7, SIGN_Y - 4);
    });
    if (isFilled(world, crate)) fill(brush, PAPER.gold, () => disc(brush, x, SIGN_Y - 0.5, 4.5));
  });
}
