import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { rulesKey } from '../../../shared/engine/game';
import { GAMES } from '../../../shared/games/registry';
import { bundle } from '../../electron/bundle';

// These are millions of frames, which run several times as fast outside Vitest's module runner.
const script = await bundle(new URL('./median-scores.ts', import.meta.url));
const { medianScores } = createRequire(import.meta.url)(script);

test.each(GAMES.filter((game) => game.scored).map(({ id }) => [rulesKey(id), id]))(
  'skill shows in %s',
  async (_name, id) => {
    const { competent, masher, idler } = await medianScores(id);
    expect(competent).toBeGreaterThan(0);
    expect(competent).toBeGreaterThanOrEqual(2 * masher);
    expect(competent).toBeGreaterThanOrEqual(2 * idler);
  },
);
