import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { rulesKey } from '../../../shared/engine/game';
import { GAMES } from '../../../shared/games/registry';
import { bundle } from '../../electron/bundle';

// These are millions of frames, which run several times as fast outside Vitest's module runner.
const script = await bundle(new URL('./median-scores.ts', import.meta.url));
const { medianScores } = createRequire(import.meta.url)(script);

const showSkill = ({ competent, unskilled }) => competent > 0 && competent >= 2 * unskilled;

test.each(GAMES.filter((game) => game.scored).map(({ id }) => [rulesKey(id), id]))(
  'skill shows in %s',
  async (_name, id) => {
    expect(await medianScores(id, showSkill)).toSatisfy(showSkill);
  },
);
