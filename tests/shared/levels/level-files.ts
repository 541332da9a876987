import { inOneGo } from '../../../shared/engine/in-one-go';
import { playClearInSlices } from '../../../shared/levels/pack';
import { Refusal } from '../../../shared/refusal';

/** A pack written by hand, with a line for each level from line 2 on. */
export function packWith(game, ...levels) {
  return `<pack format="1" game="${game}" name="Mine">\n${levels.join('\n')}\n</pack>\n`;
}

/** A replay of `custom` written by hand, with its levels from line 2 on. */
export function customReplay(game, levels, tokens = '') {
  const root = `<replay format="2" game="${game}" mode="custom" rules="1" seed="7">`;
  return `${root}\n${levels}\n<inputs><span>${tokens}</span></inputs></replay>\n`;
}

/** A Breakout level's element, on one line. */
export function wall(name, ...rows) {
  return `<level name="${name}">${rows.map((row) => `<row>${row}</row>`).join('')}</level>`;
}

/** The 41 lines of an LBreakout level. Its grids are filled out with empty rows. */
export function lbreakoutLevel({ author = 'Zoë', title = 'One', bricks = [], bonus = [] }) {
  const grid = (rows) => Array.from({ length: 18 }, (_, row) => (rows[row] ?? '').padEnd(14, '.'));
  return ['Level:', author, title, 'Bricks:', ...grid(bricks), 'Bonus:', ...grid(bonus), ''].join(
    '\n',
  );
}

/** A KBreakout set, with a line for each level from line 2 on. */
export function kbreakoutSet(...levels) {
  return `<KBreakOutLevelSet>\n${levels.join('\n')}\n</KBreakOutLevelSet>\n`;
}

/** The message that some work is refused with. */
export function refusalFrom(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
  throw new Error('Nothing was refused.');
}

/** An entry's clear, played in one go; null if it proves nothing. */
export const playClear = (kind, entry) => inOneGo(playClearInSlices(kind, entry));
