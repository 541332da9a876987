import { writeSync } from 'node:fs';
import { codeOf } from '../storage/file-errors';
import { sleepSync } from '../storage/patience';

const STANDARD_OUTPUT = 1;
const STANDARD_ERROR = 2;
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
  print: (text) => writeWhole(STANDARD_OUTPUT, text),
  warn: (text) => void writeWhole(STANDARD_ERROR, text),
};

function writeWhole(descriptor: number, text: string): boolean {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      const code = codeOf(error);
      if (code === 'EAGAIN') sleepSync(FULL_PIPE_WAIT_MS);
      else if (code === 'EPIPE' || code === 'EOF' || descriptor === STANDARD_ERROR) return false;
      else throw error;
    }
  }
  return true;
}
