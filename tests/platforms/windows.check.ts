// Windows' own Node under Wine: its paths, its locks and its console. There is no Electron here.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PROJECT_ROOT } from '../../build/project-root';
import { toFileName } from '../../shared/text/file-name';
import { runCli } from '../e2e/harness/cli';
import { scratchFolder } from '../e2e/harness/scratch-folder';
import { bundle } from '../electron/bundle';
import { goldenFiles } from '../recording/goldens';
import { setUpWine, toWindows, WINDOWS_NODE, wine, WINE_ENV } from './wine';

const SCORES =
  'game\tmode\tscore\tname\tdate\trewinds\nbreakout\tclassic\t9\tZoë Жук\t2026-01-02\t0\n';

setUpWine();
const script = async (path) => toWindows(await bundle(new URL(path, import.meta.url)));
const [holdLock, operation, writer, commandLine] = await Promise.all(
  [
    'hold-lock.ts',
    'file-operation.ts',
    '../electron/storage/writer-process.ts',
    'command-line.ts',
  ].map(script),
);

const node = (...args) => wine(WINDOWS_NODE, args);

function whileLocked(file, ms, ...args) {
  const env = { LOCK: toWindows(file), LOCK_MS: String(ms) };
  const { stdout, stderr } = wine(WINDOWS_NODE, ['--require', holdLock, ...args], { env });
  return (stdout + stderr).trim();
}

function fileOf(name, text) {
  const path = join(scratchFolder(), name);
  fs.writeFileSync(path, text);
  return path;
}

function contentsBeside(file) {
  const folder = join(file, '..');
  const read = (name) => [name, fs.readFileSync(join(folder, name), 'utf8')];
  return Object.fromEntries(fs.readdirSync(folder).map(read));
}

describe('files', () => {
  test.each([
    ['read', 'old', { a: 'old' }],
    ['write', 'done', { a: 'new' }],
    ['move', 'done', { 'a.moved': 'old' }],
    ['delete', 'done', {}],
  ])('a %s waits for a lock', (name, outcome, contents) => {
    const file = fileOf('a', 'old');
    expect(whileLocked(file, 1200, operation, name, toWindows(file))).toBe(outcome);
    expect(contentsBeside(file)).toEqual(contents);
  });

  test('a lock that stays is named as the cause, and nothing is lost', () => {
    const file = fileOf('a', 'old');
    expect(whileLocked(file, 600_000, operation, 'write', toWindows(file))).toMatch(
      /^a could not be saved\. .*another program is using it/,
    );
    expect(contentsBeside(file)).toEqual({ a: 'old' });
  });

  test.each([
    ['settings', /^settings\.json$/],
    ['score', /^scores\.txt$/],
    ['same', /^round-/],
    // A new round gets a new file, and takes its slot in the ledger.
    ['new', /^to-continue\.jsonl$/],
  ])('the app’s write of kind "%s" waits for a lock on its file', (kind, name) => {
    const home = scratchFolder();
    node(writer, toWindows(home), kind, '1');
    const files = fs.readdirSync(home, { recursive: true }).map((path) => join(home, path));
    const file = files.find((path) => name.test(basename(path)));
    const before = fs.readFileSync(file, 'utf8');
    expect(whileLocked(file, 1200, writer, toWindows(home), kind, '2')).toMatch(/^{"steps":\d+}$/);
    expect(fs.readFileSync(file, 'utf8')).not.toBe(before);
  });

  test('a file is saved at the root of a drive, under titles that Windows forbids', () => {
    const [stick, drive] = [scratchFolder(), join(WINE_ENV.WINEPREFIX, 'dosdevices', 'u:')];
    fs.symlinkSync(stick, drive);
    onTestFinished(() => fs.unlinkSync(drive));
    const names = [];
    for (const title of ['NUL', 'Zoë: why?', 'zoë why.'])
      names.push(toFileName(title, 'xml', names));
    for (const name of names) expect(node(operation, 'write', `U:\\${name}`).stdout).toBe('done\n');
    expect(fs.readdirSync(stick).sort()).toEqual(names.sort());
  });
});

describe('the command line', () => {
  test('verifies a golden replay as it does on Linux', () => {
    const [{ path }] = goldenFiles();
    const { status, stdout } = node(commandLine, 'verify', toWindows(path), '--json');
    expect([status, stdout]).toEqual([0, runCli(['verify', path, '--json']).stdout]);
  });

  test('shows a name on a console as it is spelt', () => {
    const file = toWindows(fileOf('scores.txt', SCORES));
    const command = `wine '${WINDOWS_NODE}' '${commandLine}' scores --file '${file}'`;
    // `script` gives Wine a terminal, of which it makes a console.
    const args = ['--quiet', '--command', `stty cols 120 rows 40; ${command}`, '/dev/null'];
    const { stdout } = spawnSync('script', args, { env: WINE_ENV, encoding: 'utf8' });
    expect(stdout).toMatch(/Zoë.*Жук/);
  });

  test('rewind-arcade.cmd gives the output alone, the errors and the exit status', () => {
    const installed = join(scratchFolder(), 'Rewind Arcade');
    fs.cpSync(join(PROJECT_ROOT, 'build/windows'), join(installed, 'bin'), { recursive: true });
    fs.symlinkSync(WINDOWS_NODE, join(installed, 'rewind-arcade.exe'));
    const options = { cwd: join(installed, 'bin'), env: { AS_ELECTRON: '1' } };
    const command = (...args) =>
      wine('cmd', ['/c', 'rewind-arcade.cmd', commandLine, ...args], options);

    const file = fileOf('my scores.txt', SCORES);
    const { stdout } = runCli(['scores', '--json', '--file', file]);
    expect(command('scores', '--json', '--file', toWindows(file))).toEqual({
      status: 0,
      stdout,
      stderr: '',
    });
    expect(command('verify', 'missing.rewind')).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('missing.rewind'),
    });
  });
});
