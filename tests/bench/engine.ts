// The figures that need no window. It runs bundled, as the app's code does, under `--expose-gc`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { XMLParser } from 'fast-xml-parser';
import { decodeText } from '../../electron/storage/files/decode-text';
import { findGame } from '../../shared/games/registry';
import { decodeReplay } from '../../shared/replay/decode-replay';
import { simulate } from '../../shared/replay/simulate';
import { decodeScores } from '../../shared/store/scores/score-file';
import { echoSolver } from './echo-solver';
import { play } from './play';
import { figure, report, section } from './report';
import { history, seeking, seekingFar, simulation } from './simulation';
import { standings } from './standings';
import { mediansInTurn, retained, timed } from './statistics';

const { BENCH_PART: part, BENCH_FOLDER: folder } = process.env;
const bytesOf = (...path) => readFileSync(join(folder, ...path));
const read = (bytes) => decodeReplay(bytes, 'benchmark', decodeText);
const readAll = (kind) => readdirSync(join(folder, kind)).map((name) => read(bytesOf(kind, name)));
const open = (bytes) => simulate(read(bytes)).round.line;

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

async function opening(hour, tenHours) {
  section('Replay file, pointer always moving', '4 MB an hour');
  report('an hour', `${figure(hour.length / 1e6)} MB`, hour.length <= 4e6);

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

async function scores() {
  section('Reading and ranking scores', 'in line with the size of the table');
  const rank = (bytes) => () => timed(() => decodeScores(bytes, decodeText).bests());
  const tables = [bytesOf('10000-scores.txt'), bytesOf('100000-scores.txt')];
  const [small, large] = await mediansInTurn(7, tables.map(rank));
  // Sorting ten times the rows takes 12.5 times the comparisons.
  report(
    '100,000 against 10,000',
    `${figure(large / small)} times (${figure(large)} ms)`,
    large <= 12.5 * small,
  );
}

async function modes() {
  const rounds = await simulation(readAll('modes'), readAll('echo-stages'));
  await seeking(rounds);
  history(rounds);
}

async function files() {
  const [hour, tenHours] = [bytesOf('1-hours.rewind'), bytesOf('10-hours.rewind')];
  await seekingFar(read(hour), read(tenHours));
  await opening(hour, tenHours);
  await scores();
}

const PARTS = { modes, files, solver: echoSolver, standings, play };
await PARTS[part](folder);
