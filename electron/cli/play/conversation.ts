// The two ways to talk to whoever plays. Each ends with their input, or as soon as `stop` is aborted.

import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { messageOf, Refusal } from '../../../shared/refusal';
import { isAbsence } from '../../storage/files/file-errors';
import type { Terminal } from '../terminal';
import type { ProgramRound } from './program-round';
import { readLines } from './read-lines';

// Waiting for a program to read could wait for ever, if it is itself waiting to write.
const UNREAD_LIMIT_MB = 64;
const UNREAD_LIMIT = UNREAD_LIMIT_MB * 1024 * 1024;

/** A running program. What it writes to standard error goes to ours. */
export type Program = ChildProcessByStdio<Writable, Readable, null>;

/** Plays by this process's own standard input and output. */
export function talkOnTerminal(
  round: ProgramRound,
  terminal: Terminal,
  stop: AbortSignal,
): Promise<void> {
  const { stdin } = process;
  const say = (text: string): void => void (terminal.print(text) || stdin.destroy());
  stop.addEventListener('abort', () => stdin.destroy());
  say(round.describe());
  return readLines(stdin, (line) => say(round.answer(line)));
}

/** Starts a program, with no shell. Refuses one that cannot be started. */
export async function startProgram(name: string, args: readonly string[]): Promise<Program> {
  try {
    const program = spawn(name, args, { stdio: ['pipe', 'pipe', 'inherit'] });
    await once(program, 'spawn');
    return program;
  } catch (error) {
    const why = isAbsence(error) ? 'there is no such program' : messageOf(error);
    throw new Refusal(`${name} could not be started: ${why}.`);
  }
}

/** Plays by a program's standard input and output. Rejects if the program fails. */
export async function talkToProgram(
  round: ProgramRound,
  program: Program,
  stop: AbortSignal,
): Promise<void> {
  const { stdin, stdout } = program;
  const exit = new Promise<void>((resolve) => {
    program.once('exit', () => resolve());
    stop.addEventListener('abort', () => resolve());
  });
  stop.addEventListener('abort', () => stdout.destroy());
  // A program may write all its moves and leave, without reading any answer.
  stdin.on('error', () => {});

  const say = (text: string): void => {
    if (stdin.writable) stdin.write(text);
    if (stdin.writableLength <= UNREAD_LIMIT) return;
    throw new Refusal(`The program has left more than ${UNREAD_LIMIT_MB} MB of answers unread.`);
  };
  try {
    say(round.describe());
    await readLines(stdout, (line) => say(round.answer(line)));
    stdin.end();
    await exit;
  } finally {
    program.kill();
    program.unref();
    stdin.destroy();
  }

  const { exitCode, signalCode } = program;
  if (stop.aborted || exitCode === 0) return;
  const how = signalCode ? `was stopped by ${signalCode}` : `ended with the status ${exitCode}`;
  throw new Refusal(`The program ${how}.`);
}
