import { rulesKey } from '../../shared/engine/game';
import { GAMES } from '../../shared/games/registry';
import { competentPlayer } from './competent';
import { masher, playRound } from './player';

// Prints the figures that each view's `goldScore` comes from: npx tsx tests/players/medal-table.ts

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

function medianScore(game, player) {
  const scores = SEEDS.map((seed) => playRound(game, seed, player).status.score);
  return scores.sort((a, b) => a - b)[(SEEDS.length - 1) / 2];
}

for (const game of GAMES.filter(({ scored }) => scored)) {
  const competent = medianScore(game, await competentPlayer(game));
  const gold = Number(competent.toPrecision(2));
  console.log(rulesKey(game.id), { masher: medianScore(game, masher), competent, gold });
}
