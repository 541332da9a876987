import { existsSync } from 'node:fs';
import { Command, CommanderError, Option } from 'commander';
import { messageOf } from '../../shared/refusal';
import { printable } from '../../shared/text/printable';
import { withoutChromiumSwitches } from './chromium-switches';
import { EXIT } from './exit-status';
import { games } from './games-command';
import { levels } from './levels-command';
import { page, type PageFlags } from './page-command';
import { play, type PlayFlags } from './play/play-command';
import { scores, type ScoresFlags } from './scores-command';
import { solve, type SolveFlags } from './solve-command';
import { standings, type StandingsFlags } from './standings-command';
import { state } from './state-command';
import { PROCESS_TERMINAL, type Terminal } from './terminal';
import { verify } from './verify-command';

const COMMAND_NAMES = [
  'verify',
  'state',
  'scores',
  'standings',
  'play',
  'games',
  'levels',
  'solve',
  'page',
  'help',
];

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
  try {
    const program = defineProgram(version, terminal, (result) => (status = result));
    await program.parseAsync(own, { from: 'user' });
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

function defineProgram(
  version: string,
  terminal: Terminal,
  finish: (status: number) => void,
): Command {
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

  program
    .command('verify')
    .description('play a replay through, and check its checksums and result')
    .argument('<FILE>', 'a replay')
    .option('--json', 'print JSON')
    .action((file: string, flags: { json?: boolean }) => {
      finish(verify(file, flags, terminal));
    });
  program
    .command('state')
    .description("print a replay's state at a frame, as JSON")
    .argument('<FILE>', 'a replay')
    .option('--frame <N>', 'a frame, or A..B for a line for each (default: the last)')
    .option('--json', 'changes nothing: this command always prints JSON')
    .action((file: string, flags: { frame?: string }) => {
      finish(state(file, flags, terminal));
    });
  program
    .command('scores')
    .description('print the top 10 of each board')
    .option('--file <F>', 'a score file (default: your own)')
    .option('--game <G>', 'only this game')
    .option('--mode <M>', 'only this mode')
    .option('--json', 'print JSON')
    .action((flags: ScoresFlags) => {
      finish(scores(flags, terminal));
    });
  program
    .command('standings')
    .description('play replays through, and rank them in a table for each round')
    .argument('<PATH...>', 'replays, or folders or ZIP archives of them')
    .option('--json', 'print JSON')
    .addOption(new Option('--csv', 'print CSV').conflicts('json'))
    .addOption(new Option('--html', 'print a web page').conflicts(['json', 'csv']))
    .option('--first-try', 'only first tries')
    .option('--pure', 'only rounds with no rewind')
    .option('--league', "add up the challenges' tables")
    .option('--roster <FILE>', 'the members, one on a line, each with any other spellings')
    .action(async (paths: string[], flags: StandingsFlags) => {
      finish(await standings(paths, flags, terminal));
    });
  program
    .command('play')
    .description('let a program play: it reads a state on each line, and writes a line of moves')
    .argument('<GAME>', 'a game, as the games command lists it')
    .argument('<MODE>', 'one of its modes')
    .argument('[COMMAND...]', 'the program, after -- (default: standard input and output)')
    .option('--seed <N>', 'the seed (default: 0)')
    .addOption(new Option('--challenge <NAME>', "a challenge's seed").conflicts('seed'))
    .option('--option <NAME=VALUE>', 'change an option; may be repeated', collect)
    .option('--name <PLAYER>', "the player's name in the replay")
    .option('--output <FILE>', 'the replay to write')
    .action(async (game: string, mode: string, command: string[], flags: PlayFlags) => {
      finish(await play({ game, mode }, command, flags, terminal));
    });
  program
    .command('games')
    .description('list the games and modes, with their actions and options')
    .option('--json', 'print JSON')
    .action((flags: { json?: boolean }) => {
      finish(games(flags, terminal));
    });
  program
    .command('levels')
    .description("list the levels in a pack, a replay or another game's level set")
    .argument('<FILE>', 'a pack, a replay, or a set of LBreakout2, LBreakoutHD or KBreakout')
    .option('--json', 'print JSON')
    .action((file: string, flags: { json?: boolean }) => {
      finish(levels(file, flags, terminal));
    });
  program
    .command('solve')
    .description('find the fewest selves that win an Echo stage or level of Pod Chase')
    .argument('<FILE>', 'a replay of one, or a pack of such levels')
    .option('--json', 'print JSON')
    .option('--seconds <N>', 'how long to search each level (default: 10)')
    .action((file: string, flags: SolveFlags) => {
      finish(solve(file, flags, terminal));
    });
  program
    .command('page')
    .description('write a web page that plays, with nothing to install')
    .argument('[FILE]', 'a replay or a pack for it to open on (default: the whole arcade)')
    .option('--challenge <GAME/MODE/NAME>', 'a challenge for it to open on')
    .requiredOption('--output <OUT.html>', 'the page to write')
    .action(async (file: string | undefined, flags: PageFlags) => {
      finish(await page(file, flags, terminal));
    });
  return program;
}

function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}
