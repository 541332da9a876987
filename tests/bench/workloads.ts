import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FRAMES_PER_SECOND, modeKey } from '../../shared/engine/game';
import { Line } from '../../shared/engine/line';
import { beginRound } from '../../shared/engine/round';
import { GAMES } from '../../shared/games/registry';
import { toReplay } from '../../shared/replay/to-replay';
import { writeReplay } from '../../shared/replay/write-replay';
import { competentPlayer } from '../players/competent';
import { input, playRound } from '../players/player';

const HOUR = 3600 * FRAMES_PER_SECOND;
const SEED = 1;

// What makes a mode busier than good play does.
const CROWDED = {
  'pod-chase/classic': { options: { spawnChance: 1, turns: 400 } },
  'shapes/studio': { player: () => fillTheSheet, frames: 1800 },
};

/**
 * Writes the files that the benchmark works on into a folder: a well played round of each mode, an
 * hour and ten hours of Fishing, and score tables of 10,000 and 100,000 rows.
 */
export async function writeWorkloads(folder) {
  mkdirSync(join(folder, 'modes'));
  for (const game of GAMES) {
    const { player = await competentPlayer(game), ...limits } = CROWDED[modeKey(game.id)] ?? {};
    const path = join(folder, 'modes', `${game.id.game}-${game.id.mode}-${game.id.rules}.rewind`);
    writeLine(path, playRound(game, SEED, player, limits));
  }

  // Fishing is the one mode that can last for hours, and its state is the largest.
  const fishing = GAMES.find(({ id }) => modeKey(id) === 'fishing/classic');
  let line = Line.begin(fishing, SEED);
  for (let hours = 1; hours <= 10; hours++) {
    const pointers = Array.from({ length: HOUR }, (_, i) => wander(fishing.field, line.length + i));
    line = line.play(pointers.map((pointer) => input({ pointer })));
    if (hours === 1 || hours === 10) writeLine(join(folder, `${hours}-hours.rewind`), line);
  }

  for (const rows of [10_000, 100_000]) {
    writeFileSync(join(folder, `${rows}-scores.txt`), scoreTable(rows));
  }
}

function writeLine(path, line) {
  const { game } = line;
  const { seed, options } = line.definition;
  const round = beginRound(game, { seed, options, player: 'Benchmark', recorded: null });
  writeFileSync(path, writeReplay(toReplay({ ...round, line })));
}

/** A pointer that is somewhere else in every frame. */
function wander({ width, height }, frame) {
  return {
    x: width * (0.5 + 0.45 * Math.cos(frame / 31)),
    y: height * (0.2 + 0.15 * Math.sin(frame / 31)),
  };
}

/** Adds shapes up to the limit, drags each to a place of its own, and then keeps dragging the last. */
function fillTheSheet({ shapes }, frame) {
  const kinds = ['square', 'rectangle', 'circle', 'triangle', 'pie'];
  if (frame < 1500 && frame % 3 === 0) return input({ once: kinds[frame % kinds.length] });
  const { x, y } = shapes.all.at(-1);
  const grabbing = frame < 1500 ? frame % 3 === 1 : frame === 1500;
  const place = { x: 60 + ((frame * 137) % 480), y: 60 + ((frame * 71) % 470) };
  return input({ pointer: grabbing ? { x, y } : place, held: ['press'] });
}

function scoreTable(rows) {
  const lines = Array.from({ length: rows }, (_, row) => {
    const date = new Date(Date.UTC(2026, 0, 1, 0, row)).toISOString().replace('.000', '');
    const score = (row * 7919) % 100_003;
    return ['pod-chase', 'classic', score, `Player ${row % 50}`, date, 0, 1, row, ''].join('\t');
  });
  return ['game\tmode\tscore\tname\tdate\trewinds\trules\tseed\treplay', ...lines, ''].join('\n');
}
