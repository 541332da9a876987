import { expect, test } from 'vitest';
import { modeKey } from '../../../shared/engine/game';
import { GAMES } from '../../../shared/games/registry';
import { competentPlayer } from '../../players/competent';
import { idler, masher, playRound } from '../../players/player';

const SEEDS = Array.from({ length: 50 }, (_, index) => index + 1);

function medianScore(game, player) {
  const scores = SEEDS.map((seed) => playRound(game, seed, player).status.score);
  scores.sort((a, b) => a - b);
  return (scores[24] + scores[25]) / 2;
}

test.each(GAMES.filter((game) => game.scored).map((game) => [modeKey(game.id), game]))(
  'skill shows in %s',
  async (_name, game) => {
    const competent = medianScore(game, await competentPlayer(game));
    expect(competent).toBeGreaterThan(0);
    expect(competent).toBeGreaterThanOrEqual(2 * medianScore(game, masher));
    expect(competent).toBeGreaterThanOrEqual(2 * medianScore(game, idler));
  },
);
