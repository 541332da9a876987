import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../../build/project-root';
import { requirePrograms } from '../../../build/system/packages';
import { beginProgramsRound } from '../../../electron/cli/play/begin-round';
import { ProgramRound } from '../../../electron/cli/play/program-round';
import { GAMES } from '../../../shared/games/registry';
import { scratchFolder } from '../../e2e/harness/scratch-folder';
import { run } from './run';

const CLASSIC = { game: 'pod-chase', mode: 'classic' };
const FISHING = { game: 'fishing', mode: 'wild' };
const script = (source, ...args) => ['--', process.execPath, '-e', source, '--', ...args];

function conversation(mode = CLASSIC) {
  const round = new ProgramRound(beginProgramsRound(mode, {}));
  return Object.assign((line) => JSON.parse(round.answer(line)), { round: () => round.round });
}

async function play({ game, mode }, ...args) {
  const file = join(scratchFolder(), 'round.rewind');
  const result = await run('play', game, mode, '--output', file, ...args);
  const saved = existsSync(file) ? JSON.parse((await run('verify', file, '--json')).out) : null;
  return { ...result, file, saved };
}

test.each(GAMES.map((game) => [`${game.id.game} ${game.id.mode}`, game]))(
  '%s answers a move with the next frame',
  (_, { id, actions }) => {
    expect(conversation(id)(Object.keys(actions)[0]).frame).toBe(1);
  },
);

test('goto goes back, and only playing on from there is a rewind', () => {
  const say = conversation();
  expect(say('E E N*3')).toMatchObject({ frame: 5, player: { x: 9, y: 7 } });
  expect([say('goto 5').frame, say('W').frame, say.round().rewinds]).toEqual([5, 6, 0]);
  expect([say('goto 3').frame, say(' GOTO 1\r').frame, say('').frame]).toEqual([3, 1, 1]);
  expect(say.round().rewinds).toBe(0);
  expect(say('S')).toMatchObject({ frame: 2, player: { x: 8, y: 3 } });
  expect([say('S*99999999999'), say('N')]).toMatchObject(Array(2).fill({ frame: 50, over: true }));
  expect([say('goto 0').over, say.round().rewinds]).toEqual([false, 1]);
});

test.each(['N jump', 'N .', 'goto 2', 'goto -1', 'goto', 'goto 0 N'])(
  '%j is answered with an error, and changes nothing',
  (line) => {
    const say = conversation();
    const before = say('E');
    expect([say(line), say('')]).toEqual([{ error: expect.any(String) }, before]);
  },
);

test('the pointer stays where an earlier line left it', () => {
  const say = conversation({ game: 'boxball', mode: 'classic' });
  ['@120,40', '@300,40', 'goto 1', 'press'].forEach(say);
  expect(say.round().line.controlsAt(2).pointer).toEqual({ x: 120, y: 40 });
});

test('the manual’s Python player catches pods, and its round is marked as a program’s', async () => {
  requirePrograms(['python3']);
  const manual = readFileSync(join(PROJECT_ROOT, 'docs/command-line.md'), 'utf8');
  const player = join(scratchFolder(), 'player.py');
  writeFileSync(player, /```python\n([^]*?)```/.exec(manual)[1]);
  const flags = ['--challenge', 'Friday Club', '--name', 'Chaser'];
  const { status, err, file } = await play(CLASSIC, ...flags, '--', 'python3', player);
  expect([status, err]).toEqual([0, '']);
  const [row] = JSON.parse((await run('standings', file, '--json')).out);
  expect(row).toMatchObject({ challenge: 'friday club', player: 'Chaser', attempt: null });
  expect(row).toMatchObject({ program: true, board: 'pure' });
  // Walking in one direction scores 125 at best.
  expect(row.score).toBeGreaterThan(400);
});

test('the program gets its arguments untouched, and need not read or end its last line', async () => {
  const args = ['--no-sandbox', '--seed', '$HOME *', ''];
  const source = `if (JSON.stringify(process.argv.slice(1)) === '${JSON.stringify(args)}')
    process.stdout.write('N\\r\\nE*2')`;
  expect(await play(CLASSIC, ...script(source, ...args))).toMatchObject({
    status: 0,
    saved: { frames: 3 },
  });
});

test.each([
  ['process.exitCode = 3', 'The program ended with the status 3.'],
  [`for (;;) write('N'.repeat(65536))`, 'A line is longer than the limit of 4 MB.'],
  [`for (;;) write('\\n'.repeat(65536))`, 'more than 64 MB of answers unread.'],
])('after %s, the frames so far are saved and the status is 2', async (fault, message) => {
  const write = `const write = (text) => { try { fs.writeSync(1, text) } catch {} };`;
  const result = await play(FISHING, ...script(`${write} write('. .\\n'); ${fault}`));
  expect(result).toMatchObject({ status: 2, saved: { frames: 2 } });
  expect(result.err).toContain(`${message}\nThe round up to frame 2 is saved in `);
});

test.each([
  ['-- no-such-program', 'no-such-program could not be started: there is no such program.'],
  ['--seed 4294967296', '--seed takes a whole number'],
  ['--seed 1 --challenge a', 'cannot be used with'],
  ['--option spawnChance', '--option takes a name and a number'],
  ['--option spawnchance=2', 'The option spawnChance must be a number from 0 to 1'],
  ['--option lives=2', '"lives" is not an option of this mode'],
])('%s is a wrong call, and writes nothing', async (args, message) => {
  const err = expect.stringContaining(message);
  expect(await play(CLASSIC, ...args.split(' '))).toMatchObject({ status: 2, err, saved: null });
});

test.skipIf(process.platform === 'win32')(
  'with no program it talks on its own streams, and Ctrl+C saves the round',
  async () => {
    const file = join(scratchFolder(), 'round.rewind');
    const args = ['electron/cli/main.ts', 'play', 'pod-chase', 'par', '--option', 'puzzle=9'];
    const child = spawn(process.execPath, ['--import', 'tsx', ...args, '--output', file], {
      cwd: PROJECT_ROOT,
    });
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    await lines.next();
    child.stdin.write('N E\n');
    const { value } = await lines.next();
    child.kill('SIGINT');
    expect(await once(child, 'close')).toEqual([0, null]);
    expect([(await run('state', file)).out, JSON.parse(value).frame]).toEqual([`${value}\n`, 2]);
  },
);
