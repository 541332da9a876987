import { findGame } from '../../../shared/games/registry';
import { competentPlayer } from '../../players/competent';
import { idler, masher, playRound } from '../../players/player';

const SEEDS = Array.from({ length: 50 }, (_, index) => index + 1);

/** The median score of each kind of player in a mode, over fifty seeds. */
export async function medianScores(id) {
  const game = findGame(id);
  const median = (player) => {
    const scores = SEEDS.map((seed) => playRound(game, seed, player).status.score);
    scores.sort((a, b) => a - b);
    return (scores[24] + scores[25]) / 2;
  };
  const competent = median(await competentPlayer(game));
  return { competent, masher: median(masher), idler: median(idler) };
}
