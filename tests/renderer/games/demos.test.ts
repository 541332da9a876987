import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isTurnBased } from '../../../shared/engine/game';
import { paceOf } from '../../../shared/engine/playback/pace';
import { parseReplay } from '../../../shared/replay/parse-replay';
import { simulate } from '../../../shared/replay/simulate';
import { demoPath, GAME_NAMES } from '../../recording/demos';

test.each(GAME_NAMES)('the demo of %s verifies, and has a poster with play to follow', (name) => {
  const replay = parseReplay(readFileSync(demoPath(name), 'utf8'), 'demo.rewind');
  const { round, disagreement, warnings } = simulate(replay);
  expect({ disagreement, warnings }).toEqual({ disagreement: null, warnings: [] });
  expect(replay).toMatchObject({
    definition: { id: { game: name } },
    player: 'Demo',
    frames: round.line.length,
  });
  expect(replay.main.checks.at(-1).to).toBe(replay.frames);
  expect(replay.score).toBeGreaterThan(0);

  const { game } = round.line;
  const secondsAfterPoster = (replay.frames - replay.bookmarks[0]) / paceOf(game).framesPerSecond;
  // A whole round of fifty turns takes less than 15 seconds to watch.
  expect(secondsAfterPoster).toBeGreaterThanOrEqual(isTurnBased(game) ? 10 : 15);
});
