import { findGame } from '../../../shared/games/registry';
import { competentPlayer } from '../../players/competent';
import { idler, masher, playRound } from '../../players/player';

const SEEDS = 50;

/**
 * Over fifty seeds, the least that a competent player's median score can be, and the most that the
 * others' can. It stops when `areEnough` accepts those, whatever the remaining seeds would give.
 */
export async function medianScores(id, areEnough) {
  const game = findGame(id);
  const players = [await competentPlayer(game), masher, idler];
  const scores = [-Infinity, Infinity, Infinity].map((unplayed) => Array(SEEDS).fill(unplayed));
  for (let seed = 1; ; seed++) {
    players.forEach((player, index) => {
      scores[index][seed - 1] = playRound(game, seed, player).status.score;
    });
    const [competent, ...others] = scores.map(median);
    const bounds = { competent, unskilled: Math.max(...others) };
    if (seed === SEEDS || areEnough(bounds)) return bounds;
  }
}

function median(scores) {
  const sorted = scores.toSorted((a, b) => a - b);
  return (sorted[SEEDS / 2 - 1] + sorted[SEEDS / 2]) / 2;
}
