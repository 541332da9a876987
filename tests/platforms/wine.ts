import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { userCacheFolder } from '../../build/runtime/runtime-cache';
import { requirePrograms } from '../../build/system/packages';
import { run } from '../../build/system/run';
import { scratchFolder } from '../e2e/harness/scratch-folder';

const NODE_FOLDER = join(userCacheFolder(), 'windows-node');

export const WINDOWS_NODE = join(NODE_FOLDER, 'node.exe');
export const WINE_ENV = {
  ...process.env,
  LC_ALL: 'C.UTF-8',
  WINEPREFIX: join(userCacheFolder(), 'wine'),
  WINEDEBUG: '-all',
  // Wine would offer to download .NET and a browser.
  WINEDLLOVERRIDES: 'mscoree,mshtml=',
};

/** Installs Wine, and conda-forge's Node for Windows, unless they are there. */
export function setUpWine() {
  requirePrograms(['wine']);
  if (!existsSync(WINDOWS_NODE)) {
    const from = ['--channel', 'conda-forge', '--platform', 'win-64', '--no-deps', 'nodejs=20'];
    run('micromamba', ['create', '--quiet', '--yes', '--prefix', NODE_FOLDER, ...from]);
  }
  run('wine', ['winecfg', '-v', 'win10'], { env: WINE_ENV });
}

/** A path of this system, as a program under Wine knows it. */
export const toWindows = (path) => `Z:${path.replaceAll('/', '\\')}`;

/** Runs a Windows program to its end: `{ status, stdout, stderr }`. */
export function wine(program, args, { env = {}, cwd = undefined } = {}) {
  // Node under Wine cannot write to a Unix pipe.
  const files = ['stdout', 'stderr'].map((name) => join(scratchFolder(), name));
  const outputs = files.map((file) => openSync(file, 'w'));
  const stdio = ['ignore', ...outputs];
  const { status } = spawnSync('wine', [program, ...args], {
    env: { ...WINE_ENV, ...env },
    cwd,
    stdio,
  });
  outputs.forEach((output) => closeSync(output));
  const [stdout, stderr] = files.map((file) => readFileSync(file, 'utf8'));
  return { status, stdout, stderr };
}
