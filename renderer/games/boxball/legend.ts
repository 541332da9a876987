import { Plank } from '../../../shared/games/boxball/obstacles';
import { msg } from '../../../shared/text/translate';
import type { Brush, LegendEntry } from '../game-view';
import { CRATE_HEIGHT, crateSprite, drawWheels } from './crate';
import { paintPlank, PEGS } from './obstacles';
import { fillTraced, PAPER } from './paper';
import { drawArrow } from './wind';

function entry(name: string, meaning: string, draw: (brush: Brush) => void): LegendEntry {
  return { section: msg('On a stage'), name, meaning, draw };
}

/** Explains each part of a stage, by its kind. */
export const PART_LEGEND: Readonly<Record<string, LegendEntry>> = {
  box: entry(
    msg('Box on wheels'),
    msg('It moves along its rails. Aim at where the box will be.'),
    (brush) => {
      brush.scale(0.8, 0.8);
      crateSprite(48).draw(brush, 0, 0);
      brush.translate(0, CRATE_HEIGHT / 2);
      drawWheels(brush, 48, 0);
    },
  ),
  wind: entry(
    msg('Wind'),
    msg('It carries a ball along its arrows. Longer arrows blow harder.'),
    (brush) => {
      fillTraced(brush, PAPER.cream, () => brush.roundRect(-30, -14, 60, 28, 4));
      drawArrow(brush, -7, -6, 32);
      drawArrow(brush, 7, 6, 32);
    },
  ),
  // Translators: A small peg that a ball bounces off.
  pin: entry(msg('Pin'), msg('This small peg knocks a ball aside.'), (brush) =>
    PEGS.pin.draw(brush, 0, 0),
  ),
  coconut: entry(
    msg('Coconut'),
    msg('This peg is big and soft. Some coconuts swing, and some ride on a wheel.'),
    (brush) => PEGS.coconut.draw(brush, 0, 0),
  ),
  // Translators: The musical instrument.
  drum: entry(msg('Drum'), msg('It throws a ball back as fast as it came.'), (brush) => {
    brush.scale(0.62, 0.62);
    PEGS.drum.draw(brush, 0, 0);
  }),
  plank: entry(msg('Plank'), msg('A ball rolls down it, and off its end.'), (brush) =>
    paintPlank(brush, new Plank({ x: -26, y: -9 }, { x: 26, y: 9 })),
  ),
};

/** What a player meets in the stages. */
export const LEGEND: readonly LegendEntry[] = Object.values(PART_LEGEND);
