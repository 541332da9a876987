import { join } from 'node:path';
import { PROJECT_ROOT } from '../../build/project-root';
import { paceOf } from '../../shared/engine/playback/pace';
import { beginRound } from '../../shared/engine/history/round';
import { GAMES } from '../../shared/games/registry';
import { competentPlayer } from '../players/competent';
import { playRound } from '../players/player';

const DEMO_SECONDS = 50;

// Each seed gives a lively round, and `poster` is the frame that the game's Arcade card shows.
const CHOICES = {
  breakout: { mode: 'arcade', options: { level: 11 }, seed: 168, poster: 468 },
  'pod-chase': { seed: 2, poster: 4 },
  boxball: { seed: 5, poster: 875 },
  fishing: { seed: 95, poster: 72 },
  shapes: { seed: 3, poster: 902 },
};

/** The name of every game. */
export const GAME_NAMES = [...new Set(GAMES.map(({ id }) => id.game))];

/** Where a game's bundled round is. */
export function demoPath(name) {
  return join(PROJECT_ROOT, 'renderer/games', name, 'demo.rewind');
}

/** A round by the game's competent player: of its first mode, unless another is chosen above. */
export async function playDemo(name) {
  const { mode, options, seed = 1, poster = framesPerSecond(findMode(name)) } = CHOICES[name] ?? {};
  const game = findMode(name, mode);
  const frames = DEMO_SECONDS * paceOf(game).framesPerSecond;
  return {
    ...beginRound(game, { seed, options, player: 'Demo', recorded: null }),
    line: playRound(game, seed, await competentPlayer(game), { frames, options }),
    bookmarks: [poster],
  };
}

function findMode(name, mode) {
  return GAMES.find(({ id }) => id.game === name && id.mode === (mode ?? id.mode));
}
