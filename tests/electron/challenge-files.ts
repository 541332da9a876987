import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { seedOf } from '../../shared/engine/history/challenge';

export const FRIDAY = { game: 'pod-chase', mode: 'classic', name: 'friday club' };

/** Whole rounds of it, by their scores. */
export const MOVES_FOR = { 22: 'E*50', 73: 'N*50', 80: 'S*50', 125: 'W*50' };

/** Writes a try at that challenge by hand, with no result unless `extra` gives one. */
export function writeTry(
  path,
  {
    player = '',
    moves = 'E*50',
    attempt = 1,
    extra = '',
    seed = seedOf(FRIDAY),
    name = FRIDAY.name,
  } = {},
) {
  const challenge = name === null ? '' : `<challenge name="${name}" attempt="${attempt}"/>`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(
    path,
    `<replay format="1" game="pod-chase" mode="classic" rules="1" seed="${seed}">
      <player>${player}</player>${challenge}<inputs><span>${moves}</span></inputs>${extra}
    </replay>`,
  );
  return path;
}
