import { messageOf } from '../../../shared/refusal';
import { toReplay } from '../../../shared/replay/to-replay';
import { writeReplay } from '../../../shared/replay/write-replay';
import { printable } from '../../../shared/text/printable';
import { PendingFile, writeAtomically } from '../../storage/files/atomic-write';
import { EXIT } from '../exit-status';
import type { Terminal } from '../terminal';
import { beginProgramsRound, type RoundFlags } from './begin-round';
import { startProgram, talkOnTerminal, talkToProgram } from './conversation';
import { ProgramRound } from './program-round';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** The flags of the `play` command. */
interface PlayFlags extends RoundFlags {
  readonly output?: string;
}

/** `play GAME MODE`: lets a program play a round, and saves what it played however that ends. */
export async function play(
  terminal: Terminal,
  game: string,
  mode: string,
  [name, ...args]: readonly string[],
  flags: PlayFlags,
): Promise<number> {
  const { output } = flags;
  const round = new ProgramRound(beginProgramsRound({ game, mode }, flags));
  // A file that cannot be written should be known before an hour of play, and not after it.
  if (output !== undefined) await (await PendingFile.open(output)).discard();

  return untilInterrupted(async (stop) => {
    const conversation =
      name === undefined
        ? talkOnTerminal(round, terminal, stop)
        : talkToProgram(round, await startProgram(name, args), stop);
    const failure = await conversation.then(() => null, messageOf);
    if (failure !== null) terminal.warn(`${printable(failure)}\n`);
    if (output !== undefined) await writeAtomically(output, writeReplay(toReplay(round.round)));
    if (failure === null) return EXIT.success;
    if (output !== undefined) {
      const frame = round.round.line.length;
      terminal.warn(`The round up to frame ${frame} is saved in ${printable(output)}.\n`);
    }
    return EXIT.refused;
  });
}

/** Does some work during which Ctrl+C aborts a signal, and does not end the process. */
async function untilInterrupted(work: (stop: AbortSignal) => Promise<number>): Promise<number> {
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
  try {
    return await work(interruption.signal);
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
  }
}
