import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { messageOf } from '../../shared/refusal';

const STANDARD_ERROR = 2;

/** Whether this process has the superuser's rights. */
export const IS_ROOT = process.getuid?.() === 0;

/** Tells the user what the set-up is doing. Standard output is left to the app's commands. */
export function say(sentence: string): void {
  process.stderr.write(`${sentence}\n`);
}

/** Whether a program is on the path. */
export function hasProgram(name: string): boolean {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, file)));
}

/** Runs a program to its end, with its output on standard error. Throws if it fails. */
export function run(program: string, args: readonly string[], options?: SpawnSyncOptions): void {
  const { error, status, signal } = spawnSync(program, args, {
    stdio: ['ignore', STANDARD_ERROR, STANDARD_ERROR],
    ...options,
  });
  if (error) throw new Error(`${program} could not be started: ${error.message}`);
  if (status !== 0) throw new Error(`${program} failed (${signal ?? `status ${status}`}).`);
}

/** Runs a script's body. A failure ends it with a sentence and status 1, not a stack trace. */
export async function runScript(body: () => void | Promise<void>): Promise<void> {
  try {
    await body();
  } catch (error) {
    say(messageOf(error));
    process.exitCode = 1;
  }
}
