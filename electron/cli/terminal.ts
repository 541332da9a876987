import { writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { appendToFileSync } from '../storage/files/operations';
import { codeOf } from '../storage/files/file-errors';
import { sleepSync } from '../storage/files/patience';

const DESCRIPTORS = { stdout: 1, stderr: 2 };
const FULL_PIPE_WAIT_MS = 2;

/** Where a command writes. Each text ends in a line break. */
export interface Terminal {
  /** Writes to standard output. False once nobody is reading, as after `| head`. */
  print(text: string): boolean;
  /** Writes to standard error. */
  warn(text: string): void;
}

/** The process's own streams, written at once: the app exits as soon as a command returns. */
export const PROCESS_TERMINAL: Terminal = {
  print(text) {
    // Set by build/windows/rewind-arcade.cmd, to part our output from Electron's own.
    const file = process.env.REWIND_ARCADE_STDOUT;
    if (!file) return write('stdout', text);
    appendToFileSync(file, text);
    return true;
  },
  warn: (text) => void write('stderr', text),
};

function write(stream: keyof typeof DESCRIPTORS, text: string): boolean {
  const descriptor = DESCRIPTORS[stream];
  // A Windows console reads bytes in its own code page. Node's stream hands it characters.
  if (isatty(descriptor)) {
    process[stream].write(text);
    return true;
  }
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      const code = codeOf(error);
      if (code === 'EAGAIN') sleepSync(FULL_PIPE_WAIT_MS);
      else if (code === 'EPIPE' || code === 'EOF' || stream === 'stderr') return false;
      else throw error;
    }
  }
  return true;
}
