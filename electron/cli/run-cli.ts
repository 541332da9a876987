import { existsSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { messageOf } from '../../shared/refusal';
import { printable } from '../../shared/text/printable';
import { withoutChromiumSwitches } from './chromium-switches';
import { CLI_COMMANDS, type Run } from './commands';
import { EXIT } from './exit-status';
import { PROCESS_TERMINAL, type Terminal } from './terminal';

const COMMAND_NAMES = [...Object.keys(CLI_COMMANDS), 'help'];

const EPILOGUE = `
With no command, opens the window, with the replay FILE if one is given.

Exit status: 0 for success; 1 for a replay that disagrees with its own
checksums or result, or a file of which only some levels can be read; 2 for a
refused file or a wrong call.`;

/**
 * Runs the command that the arguments name, and gives its exit status; or null if they ask for the
 * window. `args` are those after the program's own name. All output is written before it settles.
 */
export async function runCli(
  args: readonly string[],
  version: string,
  terminal: Terminal = PROCESS_TERMINAL,
): Promise<number | null> {
  const own = withoutChromiumSwitches(args);
  if (own.length === 0 || fileArgument(args) !== null) return null;

  let status: number = EXIT.success;
  const run: Run =
    (work) =>
    async (...args) =>
      void (status = await work(terminal, ...args));
  try {
    await defineProgram(version, terminal, run).parseAsync(own, { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.refused;
    terminal.warn(`${printable(messageOf(error))}\n`);
    return EXIT.refused;
  }
}

/**
 * The FILE of `rewind-arcade FILE` as it was given: a path, maybe relative to `folder`, or a `file:`
 * address. A bare word that names no file is not one, but a mistyped command.
 */
export function fileArgument(args: readonly string[], folder = '.'): string | null {
  const own = withoutChromiumSwitches(args);
  if (own[0] === '--') return own.length === 2 ? (own[1] ?? null) : null;
  const [only] = own;
  if (only === undefined || own.length > 1) return null;
  if (only.startsWith('-') || COMMAND_NAMES.includes(only)) return null;
  return /[./\\]/.test(only) || existsSync(`${folder}/${only}`) ? only : null;
}

function defineProgram(version: string, terminal: Terminal, run: Run): Command {
  const program = new Command('rewind-arcade')
    .description('Five arcade games on one time machine.')
    .usage('[FILE | command]')
    .version(version)
    .addHelpText('after', EPILOGUE)
    .showHelpAfterError('Run rewind-arcade --help for the commands.')
    .exitOverride()
    .configureOutput({
      writeOut: (text) => terminal.print(text),
      writeErr: (text) => {
        terminal.warn(text.split('\n').map(printable).join('\n'));
      },
    });

  for (const [name, define] of Object.entries(CLI_COMMANDS)) define(program.command(name), run);
  return program;
}
