import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { fileArgument } from '../../../electron/cli/run-cli';
import { checksumOf } from '../../../shared/engine/history/checksum';
import { GAMES } from '../../../shared/games/registry';
import { toReplay } from '../../../shared/replay/to-replay';
import { writeReplay } from '../../../shared/replay/write-replay';
import { scratchFolder } from '../../e2e/harness/scratch-folder';
import { BREAKOUT, randomRound, replayOf, replayWith } from '../../shared/replay/files';
import { HEADER, line } from '../../shared/scores/books';
import { run } from './run';

const WALK = replayOf('E E N*3', 'pod-chase');

afterEach(() => vi.unstubAllEnvs());

function fileOf(text, name = 'match.rewind', folder = scratchFolder()) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

describe('verify', () => {
  test('prints how a saved round ends', async () => {
    const round = randomRound(BREAKOUT, 5);
    const { status, out, err } = await run(
      'verify',
      fileOf(writeReplay(toReplay(round))),
      '--json',
    );
    expect([status, err]).toEqual([0, '']);
    expect(JSON.parse(out)).toEqual({
      game: 'breakout',
      mode: 'classic',
      player: 'Zoë',
      frames: round.line.length,
      ...round.line.status,
      checksum: checksumOf(BREAKOUT, round.line.end.state),
    });
  });

  test('lets no name control the terminal', async () => {
    const { out } = await run(
      'verify',
      fileOf(replayWith('<player>&#27;[2J\u009bAl</player><inputs/>')),
    );
    expect(out).toContain('\nplayer    [2JAl\nframes    0\n');
  });

  test('exits with 1 when a file disagrees with its result', async () => {
    const { status, out, err } = await run(
      'verify',
      '--json',
      fileOf(replayWith('<inputs/><result score="9"/>')),
    );
    expect([status, JSON.parse(out).score]).toEqual([1, 0]);
    expect(err).toMatch(/match\.rewind: The file's result says a score of 9/);
  });

  test('warns of frames after the end, and succeeds', async () => {
    const { status, out, err } = await run(
      'verify',
      '--json',
      fileOf(replayOf('N*52', 'pod-chase')),
    );
    expect([status, JSON.parse(out)]).toMatchObject([0, { frames: 50, over: true }]);
    expect(err).toContain('2 frames after its end are ignored');
  });

  test('exits with 2 and one sentence for a refused file, a missing one or a folder', async () => {
    const [bad, folder] = [fileOf(replayOf('jump')), scratchFolder()];
    for (const [path, message] of [
      [bad, ', line 2: "jump" is not a Breakout action (expected left, right or press).'],
      [join(folder, 'gone.rewind'), ': There is no such file.'],
      [folder, ': It is a folder.'],
    ]) {
      expect(await run('verify', path)).toEqual({ status: 2, out: '', err: `${path}${message}\n` });
    }
  });
});

describe('state', () => {
  const states = async (...flags) =>
    (await run('state', fileOf(WALK), ...flags)).out
      .trimEnd()
      .split('\n')
      .map((text) => JSON.parse(text));

  test('prints the last frame, or the one asked for', async () => {
    expect(await states()).toMatchObject([{ frame: 5, over: false, player: { x: 9, y: 7 } }]);
    expect(await states('--frame', '0')).toMatchObject([
      { frame: 0, score: 0, player: { x: 7, y: 4 } },
    ]);
  });

  test('prints a line for each frame of a range, both ends included', async () => {
    expect(
      (await states('--frame=1..3')).map(({ frame, player }) => [frame, player.x, player.y]),
    ).toEqual([
      [1, 8, 4],
      [2, 9, 4],
      [3, 9, 5],
    ]);
  });

  test.each([
    ['6', "Frame 6 is past the end: the replay's last frame is 5."],
    ['0..6', 'Frame 6 is past the end'],
    ...['3..2', '-1', '1.5', '1..', 'last', ''].map((frame) => [
      frame,
      '--frame takes a frame number',
    ]),
  ])('refuses --frame %j', async (frame, message) => {
    const err = expect.stringContaining(message);
    expect(await run('state', fileOf(WALK), '--frame', frame)).toEqual({ status: 2, out: '', err });
  });
});

describe('scores', () => {
  const TABLE = [
    HEADER,
    line({ game: 'pod-chase', rewinds: 2 }),
    'junk',
    line({ name: '007' }),
  ].join('\n');
  const common = { mode: 'classic', rank: 1, score: 100, date: '2026-12-25T10:30:00Z' };

  test("prints each board of the user's own file, and warns of bad lines", async () => {
    const home = scratchFolder();
    vi.stubEnv('REWIND_ARCADE_HOME', home);
    expect(await run('scores', '--json')).toEqual({ status: 0, out: '[]\n', err: '' });
    fileOf(TABLE, 'scores.txt', home);
    const { status, out, err } = await run('scores', '--json');
    expect([status, err]).toEqual([0, expect.stringContaining('line 3')]);
    expect(JSON.parse(out)).toEqual([
      { ...common, game: 'breakout', board: 'pure', name: '007', rewinds: 0 },
      { ...common, game: 'pod-chase', board: 'rewound', name: 'Al', rewinds: 2 },
    ]);
  });

  test('prints one mode of another file as a table', async () => {
    expect(
      (await run('scores', '--file', fileOf(TABLE), '--game', 'Breakout', '--mode', 'classic')).out,
    ).toBe(
      'breakout classic, pure (rules 1)\n' +
        'rank  score  rewinds  date                  name\n' +
        '   1    100        0  2026-12-25T10:30:00Z  007\n',
    );
  });

  test('takes a missing file for an empty table, and refuses one that is no table', async () => {
    const missing = await run('scores', '--file', join(scratchFolder(), 'gone.txt'));
    expect(missing).toMatchObject({ status: 0, out: 'No scores yet.\n' });
    expect(await run('scores', '--file', fileOf(WALK))).toMatchObject({ status: 2, out: '' });
  });
});

test('games lists every mode', async () => {
  const listed = JSON.parse((await run('games', '--json')).out);
  expect(listed).toHaveLength(GAMES.length);
  expect(listed.find(({ game }) => game === 'pod-chase')).toMatchObject({
    mode: 'classic',
    rules: 1,
    pace: 'input',
    scored: true,
    actions: ['N', 'S', 'E', 'W'],
    options: { spawnChance: { min: 0, max: 1, default: 0.1 } },
  });
  expect((await run('games')).out).toContain('spawnChance: 0 to 1, default 0.1');
});

test('--help and --version succeed', async () => {
  expect(await run('--version')).toEqual({ status: 0, out: '1.2.3\n', err: '' });
  expect(await run('--help')).toEqual({
    status: 0,
    out: expect.stringContaining('verify'),
    err: '',
  });
});

test.each([
  ['verfy a.rewind', "unknown command 'verfy'"],
  ['score', 'Did you mean scores?'],
  ['verify', 'missing required argument'],
  ['verify a.rewind b.rewind', 'too many arguments'],
  ['games --jsno', "unknown option '--jsno'"],
  ['--frobnicate', "unknown option '--frobnicate'"],
  ['--json a.rewind', "unknown option '--json'"],
  ['scores --game pong', '"pong" is an unknown game'],
  ['scores --game breakout --mode par', '"par" is an unknown mode'],
])('%s is a wrong call', async (call, message) => {
  expect(await run(...call.split(' '))).toEqual({
    status: 2,
    out: '',
    err: expect.stringContaining(message),
  });
});

test("Chromium's switches are accepted anywhere", async () => {
  const args = ['--no-sandbox', 'games', '--remote-debugging-port=0', '--json', '--disable-gpu'];
  expect(await run(...args)).toEqual(await run('games', '--json'));
});

test.each([
  [[], null],
  [['--no-sandbox', '--ozone-platform=x11', '-psn_0_1'], null],
  [['--inspect=0', 'a.rewind', '--no-sandbox'], 'a.rewind'],
  [['file:///a%20b.xml'], 'file:///a%20b.xml'],
  [['--', '--no-sandbox'], '--no-sandbox'],
])('%j opens the window with the file %j', async (args, file) => {
  expect([await run(...args), fileArgument(args)]).toEqual([
    { status: null, out: '', err: '' },
    file,
  ]);
});

test('a bare word is a file only if there is one, and never if it is a command', () => {
  const folder = scratchFolder();
  for (const name of ['match', 'games']) fileOf(WALK, name, folder);
  const found = ['match', 'other', 'games'].map((word) => fileArgument([word], folder));
  expect(found).toEqual(['match', null, null]);
});
