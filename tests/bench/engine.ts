// The figures that need no window. It runs bundled, as the app's code does, under `--expose-gc`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { XMLParser } from 'fast-xml-parser';
import { runCli } from '../../electron/cli/run-cli';
import { Dice } from '../../shared/engine/dice';
import { FRAMES_PER_SECOND, rulesKey } from '../../shared/engine/game';
import { Playhead } from '../../shared/engine/playhead';
import { findGame } from '../../shared/games/registry';
import { decodeReplay } from '../../electron/storage/decode-replay';
import { simulate, simulateWithoutHistory } from '../../shared/replay/simulate';
import { decodeScores } from '../../electron/storage/score-file';
import { figure, report, section } from './report';
import { mediansInTurn, percentile, timed } from './statistics';

const HOUR = 3600 * FRAMES_PER_SECOND;
const MEGABYTE = 1e6;

const [folder] = process.argv.slice(2);
const bytesOf = (...path) => readFileSync(join(folder, ...path));
const read = (bytes) => decodeReplay(bytes, 'benchmark');
const open = (bytes) => simulate(read(bytes)).round.line;

const onTheClock = readdirSync(join(folder, 'modes'))
  .map((name) => read(bytesOf('modes', name)))
  .filter(({ definition }) => findGame(definition.id).pace === 'clock');
const [hour, tenHours] = [bytesOf('1-hours.rewind'), bytesOf('10-hours.rewind')];

async function simulation() {
  section('Simulation', '10,000 times real time');
  for (const replay of onTheClock) {
    const repeats = Math.ceil(HOUR / 4 / replay.frames);
    const playAll = () => Array.from({ length: repeats }, () => simulate(replay));
    const [milliseconds] = await mediansInTurn(7, [() => timed(playAll)]);
    const speed = (1000 * repeats * replay.frames) / FRAMES_PER_SECOND / milliseconds;
    report(rulesKey(replay.definition.id), `${figure(speed)} times`, speed >= 10_000);
  }
}

async function seeking() {
  section('Seek or step back, with the scene to draw', 'p99 within 1 ms, no slower at ten hours');
  const dice = new Dice(1);
  const moves = {
    seek: ({ line }) => Math.floor(dice.between(0, line.length)),
    'step back': ({ frame, line }) => (frame > 0 ? frame - 1 : line.length),
  };
  const p99 = (playhead, move) => () => {
    const once = () => {
      playhead.seek(move(playhead));
      playhead.scene();
    };
    return percentile(
      Array.from({ length: 2000 }, () => timed(once)),
      0.99,
    );
  };
  const playheads = [hour, tenHours].map((bytes) => new Playhead(open(bytes)));
  for (const [name, move] of Object.entries(moves)) {
    const [short, long] = await mediansInTurn(
      5,
      playheads.map((playhead) => p99(playhead, move)),
    );
    report(
      name,
      `${figure(short)} ms; at ten hours ${figure(long)} ms`,
      Math.max(short, long) <= 1,
    );
  }
  for (const replay of onTheClock) {
    const [time] = await mediansInTurn(3, [
      p99(new Playhead(simulate(replay).round.line), moves.seek),
    ]);
    report(`seek, ${rulesKey(replay.definition.id)}`, `${figure(time)} ms`, time <= 1);
  }
}

/** How many bytes stay in use for as long as the result of `make` is kept. */
function retained(make) {
  const inUse = () => {
    // Array buffers are freed one collection late.
    for (let pass = 0; pass < 3; pass++) globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const kept = [make()];
  const withIt = inUse();
  kept.pop();
  return withIt - inUse();
}

function sizes() {
  section('History in memory', '10 MB an hour');
  for (const replay of onTheClock) {
    const rounds = Math.ceil(HOUR / replay.frames);
    const bytes = retained(() => Array.from({ length: rounds }, () => simulate(replay).round));
    const perHour = ((bytes / MEGABYTE) * HOUR) / (rounds * replay.frames);
    report(rulesKey(replay.definition.id), `${figure(perHour)} MB`, perHour <= 10);
  }
  const pond = retained(() => open(hour)) / MEGABYTE;
  report('ten fish for an hour', `${figure(pond)} MB`, pond <= 10);

  section('Replay file, pointer always moving', '4 MB an hour');
  report('an hour', `${figure(hour.length / MEGABYTE)} MB`, hour.length <= 4 * MEGABYTE);
}

/** Parses the XML and its tokens, and steps the rules: no checks, no checksums and no history. */
function openBare(bytes) {
  const parser = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '' });
  const { game: name, mode, rules, seed, inputs } = parser.parse(bytes.toString()).replay;
  const game = findGame({ game: name, mode, rules: Number(rules) });
  const [held, once, pressed, released, pointerMoved] = [[], null, [], [], true];
  let state = game.setup(Number(seed), {});
  for (const span of inputs.span) {
    for (const token of span['#text'].split(/\s+/)) {
      const comma = token.indexOf(',');
      const pointer = { x: Number(token.slice(1, comma)), y: Number(token.slice(comma + 1)) };
      ({ state } = game.step(state, { pointer, held, once, pressed, released, pointerMoved }));
    }
  }
}

async function opening() {
  section('Opening an hour', '1.2 times bare parsing plus simulation');
  const [bare, ours] = await mediansInTurn(9, [
    () => timed(() => openBare(hour)),
    () => timed(() => open(hour)),
  ]);
  report('against bare', `${figure(ours / bare)} times (${figure(ours)} ms)`, ours <= 1.2 * bare);

  section('Ten hours against one', 'at most 11 times');
  // The hour is opened ten times over, so that both take as long and meet as much noise.
  const tenTimes = () => timed(() => Array.from({ length: 10 }, () => open(hour).length)) / 10;
  const [one, ten] = await mediansInTurn(3, [tenTimes, () => timed(() => open(tenHours))]);
  report('time', `${figure(ten / one)} times`, ten <= 11 * one);
  const memory = retained(() => open(tenHours)) / retained(() => open(hour));
  report('memory', `${figure(memory)} times`, memory <= 11);
}

async function standings() {
  section('Standings of a folder', '1.2 times playing its files');
  const modes = join(folder, 'modes');
  const playEach = () =>
    readdirSync(modes).forEach((name) => simulateWithoutHistory(read(bytesOf('modes', name))));
  const silent = { print: () => true, warn: () => undefined };
  const [bare, ours] = await mediansInTurn(9, [
    () => timed(playEach),
    () => timed(() => runCli(['standings', modes, '--json'], '', silent)),
  ]);
  report('against playing', `${figure(ours / bare)} times`, ours <= 1.2 * bare);
}

async function scores() {
  section('Reading and ranking scores', 'in line with the size of the table');
  const rank = (bytes) => () => timed(() => decodeScores(bytes).bests());
  const tables = [bytesOf('10000-scores.txt'), bytesOf('100000-scores.txt')];
  const [small, large] = await mediansInTurn(7, tables.map(rank));
  // Sorting ten times the rows takes 12.5 times the comparisons.
  report(
    '100,000 against 10,000',
    `${figure(large / small)} times (${figure(large)} ms)`,
    large <= 12.5 * small,
  );
}

for (const part of [simulation, seeking, sizes, opening, standings, scores]) await part();
