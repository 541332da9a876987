import { expect, test } from 'vitest';
import { competentPlayer } from './competent';

test('a mode with no scripted player fails, and is not played by a stand-in', async () => {
  await expect(competentPlayer({ id: { game: 'breakout', mode: 'unheard-of' } })).rejects.toThrow(
    'tests/players/breakout/competent.ts has no player for the mode unheard-of.',
  );
  await expect(competentPlayer({ id: { game: 'unheard-of', mode: 'classic' } })).rejects.toThrow(
    /unheard-of\/competent/,
  );
});
