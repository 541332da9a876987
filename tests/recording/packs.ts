import { join } from 'node:path';
import { PROJECT_ROOT } from '../../build/project-root';
import { levelKindOf } from '../../shared/levels/level-kind';
import { clearOf, entryOf } from '../../shared/levels/pack';
import { PACK_EXTENSION } from '../../shared/levels/pack-extension';
import { competentPlayer } from '../players/competent';
import { playRound } from '../players/player';

const SEEDS_TRIED = 50;

/** Where the golden pack of a mode that takes levels is. */
export function goldenPackPath({ id }) {
  return join(
    PROJECT_ROOT,
    'tests/fixtures/golden',
    `${levelKindOf(id)}-pack-${id.rules}.${PACK_EXTENSION}`,
  );
}

/** The mode's sample with a clear by its competent player, and a blank level with a note. */
export async function playGoldenPack(mode) {
  const { sample, blank } = mode.levels;
  const player = await competentPlayer(mode);
  for (let seed = 1; seed <= SEEDS_TRIED; seed++) {
    const line = playRound(mode, seed, player, { content: [sample] });
    const clear = clearOf({ line, player: 'Golden' });
    const entries = [
      { ...entryOf({ ...sample, author: 'Zoë & Al' }), clear },
      entryOf(blank, ['A draft.']),
    ];
    if (clear) return { kind: levelKindOf(mode.id), name: 'Golden', entries };
  }
  throw new Error(`The scripted player never clears the sample of ${mode.id.game}.`);
}
