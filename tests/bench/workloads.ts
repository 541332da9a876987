import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MOST_SELVES } from '../../shared/engine/echo/loop-rules';
import { playScripts } from '../../shared/engine/echo/solution';
import { FRAMES_PER_SECOND, modeKey } from '../../shared/engine/game';
import { challengeOf, seedOf } from '../../shared/engine/history/challenge';
import { Line } from '../../shared/engine/history/line';
import { beginRound } from '../../shared/engine/history/round';
import { level, MOST_ROWS } from '../../shared/games/breakout/level';
import { ECHO_STAGES } from '../../shared/games/pod-chase/echo/stages';
import { levelOf } from '../../shared/games/pod-chase/echo/stage';
import { GAMES } from '../../shared/games/registry';
import { toReplay } from '../../shared/replay/to-replay';
import { writeReplay } from '../../shared/replay/write-replay';
import { competentPlayer } from '../players/competent';
import { input, masher, playRound } from '../players/player';

import { OPTIONS } from './options';

const HOUR = 3600 * FRAMES_PER_SECOND;
const SEED = 1;

// One kind of brick to a row, from the ceiling down. The gifts at the bottom soon fill the air.
const FULL_WALL = level(
  'Full wall',
  [...'@R3$Y:g*cB_v~pO+yr*Gb?o?'].map((sign) => sign.repeat(MOST_ROWS)).join(' '),
);

// What makes a mode busier than good play does.
const CROWDED = {
  'breakout/custom': { content: [FULL_WALL] },
  'pod-chase/classic': { options: { spawnChance: 1, turns: 400 } },
  // Its player has to solve each level, so it gets a few gentle ones, of glass and of stone.
  'pod-chase/echo-custom': {
    content: [1, 2, 3, 4, 21, 22, 23].map((number) => levelOf(ECHO_STAGES[number - 1])),
  },
  'shapes/studio': { player: () => fillTheSheet, frames: 1800 },
};

/** Writes a busy round of each mode into a folder, and each echo stage on the clock with five selves. */
export async function writeModes(folder) {
  for (const name of ['modes', 'echo-stages']) mkdirSync(join(folder, name));
  for (const game of GAMES.filter(({ id }) => id.game === (OPTIONS.game ?? id.game))) {
    const name = `${game.id.game}-${game.id.mode}-${game.id.rules}`;
    const stages = game.loopState && !game.levels ? withFiveSelves(game) : [];
    if (game.pace === 'clock')
      stages.forEach((line, index) =>
        writeLine(join(folder, 'echo-stages', `${name}-${index + 1}.rewind`), line),
      );
    const busiest = stages.toSorted((a, b) => eventsInLastLoop(a) - eventsInLastLoop(b)).at(-1);
    writeLine(join(folder, 'modes', `${name}.rewind`), busiest ?? (await wellPlayed(game)));
  }
}

/** Writes an hour and ten hours of Fishing, the one mode that can last so long. */
export function writeLongRounds(folder) {
  const fishing = GAMES.find(({ id }) => modeKey(id) === 'fishing/classic');
  let line = Line.begin(fishing, SEED);
  for (let hours = 1; hours <= 10; hours++) {
    const pointers = Array.from({ length: HOUR }, (_, i) => wander(fishing.field, line.length + i));
    line = line.play(pointers.map((pointer) => input({ pointer })));
    if (hours === 1 || hours === 10) writeLine(join(folder, `${hours}-hours.rewind`), line);
  }
}

/** Writes two long score files. */
export function writeScoreTables(folder) {
  for (const rows of [10_000, 100_000]) {
    writeFileSync(join(folder, `${rows}-scores.txt`), scoreTable(rows));
  }
}

/** Writes a folder of finished Boxball rounds: one by each player at each of some challenges. */
export function writeLeague(folder, players, challenges) {
  mkdirSync(folder);
  const boxball = GAMES.find(({ id }) => modeKey(id) === 'boxball/classic');
  for (let week = 1; week <= challenges; week++) {
    const challenge = { name: `week ${week}`, attempt: 1 };
    const seed = seedOf(challengeOf(boxball.id, challenge));
    for (let player = 1; player <= players; player++) {
      const line = playRound(boxball, seed, (game) => masher(game, player));
      const round = beginRound(boxball, { seed, player: `Player ${player}`, recorded: null });
      const xml = writeReplay(toReplay({ ...round, line, challenge }));
      writeFileSync(join(folder, `${week}-${player}.rewind`), xml);
    }
  }
}

/** A round by the mode's competent player. A mode that takes levels gets all the built-in ones. */
async function wellPlayed(game) {
  const { player = await competentPlayer(game), ...limits } = CROWDED[modeKey(game.id)] ?? {};
  return playRound(game, SEED, player, { content: game.levels?.builtIn, ...limits });
}

/** A round of each stage, in which the solution's helpers are repeated until the fifth self. */
function withFiveSelves(game) {
  return game.loopRules.stages.map(({ solution }, index) => {
    const helpers = Array.from({ length: MOST_SELVES - 1 }, (_, self) =>
      solution.length > 1 ? solution[self % (solution.length - 1)] : undefined,
    );
    return playScripts(game, index + 1, [...helpers, solution.at(-1)]);
  });
}

function eventsInLastLoop(line) {
  const { start } = line.end.state;
  let [events, { state }] = [0, line.frameAt(start)];
  for (let frame = start + 1; frame <= line.length; frame++) {
    const step = line.stepInto(frame, state);
    [events, state] = [events + step.events.length, step.state];
  }
  return events;
}

function writeLine(path, line) {
  const { seed, options, content } = line.definition;
  const round = beginRound(line.game, {
    seed,
    options,
    content,
    player: 'Benchmark',
    recorded: null,
  });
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
