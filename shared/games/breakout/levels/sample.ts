import { msg } from '../../../text/translate';
import { level, type BreakoutLevel } from '../level';

/** What `custom` plays when it is given no level: the bricks that only it has. */
export const SAMPLE: BreakoutLevel = {
  ...level(
    msg('Ice Garden'),
    `
    .............
    ..p...y...p..
    .pyp.y$y.pyp.
    ..p...y...p..
    ..3.4.3.4.3..
    .+2+..2..+2+.
    ..1..*1*..1..
    ^^o^%...%^o^^
  `,
  ),
  drops: [
    { column: 2, row: 7, drop: 'fireball' },
    { column: 10, row: 7, drop: 'fireball' },
  ],
};
