import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { modeKey } from '../../../shared/engine/game';
import { beginRound } from '../../../shared/engine/history/round';
import { GAMES } from '../../../shared/games/registry';
import { parseReplay } from '../../../shared/replay/parse-replay';
import { unwrapPage } from '../../../shared/replay/read-page';
import { simulate } from '../../../shared/replay/simulate';
import { toReplay } from '../../../shared/replay/to-replay';
import { writeReplay } from '../../../shared/replay/write-replay';
import { masher, playRound } from '../../players/player';
import { scratchFolder } from '../harness/scratch-folder';

export const SCORE_HEADER = 'game\tmode\tscore\tname\tdate\trewinds\trules\tseed\treplay';

/** Plays a round of a mode such as `breakout/classic` under Node, and writes its replay. */
export function writeRound(
  mode,
  {
    path = join(scratchFolder(), 'round.rewind'),
    seed = 1,
    player = masher,
    name = 'Zoë',
    recorded = '2026-01-02T12:00:00Z',
    frames = undefined,
  } = {},
) {
  const game = GAMES.find(({ id }) => modeKey(id) === mode);
  const line = playRound(game, seed, player, { frames });
  const round = { ...beginRound(game, { seed, player: name, recorded }), line };
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, writeReplay(toReplay(round)));
  return { path, line };
}

/** The round in a file, simulated under Node. Throws if it disagrees with its own checksums. */
export function readRound(path) {
  const { round, disagreement } = simulate(
    parseReplay(unwrapPage(readFileSync(path, 'utf8'), path), path),
  );
  if (disagreement) throw new Error(disagreement);
  return round;
}

/** The frame of the first marker of a kind. */
export function firstMark(line, kind) {
  return [...line.markers].find(({ mark }) => mark === kind).frame;
}
