import { Refusal } from '../../refusal';
import { printable } from '../../text/printable';
import { t } from '../../text/translate';

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

/** What is wrong with a file, and how far into its text. Lines are counted only to report one. */
export class Fault extends Refusal {
  constructor(
    message: string,
    readonly offset: number | null = null,
  ) {
    super(message);
  }
}

/** Does some work on a file's text, and words any fault as `match.rewind, line 12: …`. */
export function namingFaults<Result>(fileName: string, text: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const [file, problem] = [printable(fileName), error.message];
    throw new Refusal(
      error.offset === null
        ? `${file}: ${problem}`
        : t('{file}, line {line}: {problem}', { file, line: lineAt(text, error.offset), problem }),
    );
  }
}

/** The number of the line that holds an offset, whichever way the lines end. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let index = 0; index < offset; index++) {
    const code = text.charCodeAt(index);
    if (code === LINE_FEED) line++;
    else if (code === CARRIAGE_RETURN && text.charCodeAt(index + 1) !== LINE_FEED) line++;
  }
  return line;
}
