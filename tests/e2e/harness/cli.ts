import { spawnSync } from 'node:child_process';
import { PROJECT_ROOT } from '../../../build/project-root';
import { scratchFolder } from './scratch-folder';

/** Runs the built command line under plain Node, with no display: `{ status, stdout, stderr }`. */
export function runCli(args, { home = scratchFolder() } = {}) {
  return spawnSync(process.execPath, ['out/launcher.js', ...args], {
    cwd: PROJECT_ROOT,
    env: { ...process.env, DISPLAY: undefined, REWIND_ARCADE_HOME: home },
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
}

/** What a command printed, parsed as JSON. The command must succeed. */
export function cliJson(args, options) {
  const { status, stdout, stderr } = runCli(args, options);
  if (status !== 0) throw new Error(`"${args.join(' ')}" ended with status ${status}: ${stderr}`);
  return JSON.parse(stdout);
}
