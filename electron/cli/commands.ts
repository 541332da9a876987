import { Option, type Command } from 'commander';
import { games } from './games-command';
import { levels } from './levels-command';
import { page } from './page-command';
import { play } from './play/play-command';
import { scores } from './scores-command';
import { solve } from './solve-command';
import { standings } from './standings-command';
import { state } from './state-command';
import type { Terminal } from './terminal';
import { verify } from './verify-command';

/** Makes a command's function into an action. The function is given the terminal, and gives the exit status. */
export type Run = <Args extends unknown[]>(
  work: (terminal: Terminal, ...args: Args) => number | Promise<number>,
) => (...args: Args) => Promise<void>;

/** Each command by its name, with its arguments and flags, in the order of `--help`. */
export const CLI_COMMANDS: Readonly<Record<string, (command: Command, run: Run) => unknown>> = {
  verify: (command, run) =>
    command
      .description('play a replay through, and check its checksums and result')
      .argument('<FILE>', 'a replay')
      .option('--json', 'print JSON')
      .action(run(verify)),
  state: (command, run) =>
    command
      .description("print a replay's state at a frame, as JSON")
      .argument('<FILE>', 'a replay')
      .option('--frame <N>', 'a frame, or A..B for a line for each (default: the last)')
      .option('--json', 'changes nothing: this command always prints JSON')
      .action(run(state)),
  scores: (command, run) =>
    command
      .description('print the top 10 of each board')
      .option('--file <F>', 'a score file (default: your own)')
      .option('--game <G>', 'only this game')
      .option('--mode <M>', 'only this mode')
      .option('--json', 'print JSON')
      .action(run(scores)),
  standings: (command, run) =>
    command
      .description('play replays through, and rank them in a table for each round')
      .argument('<PATH...>', 'replays, or folders or ZIP archives of them')
      .option('--json', 'print JSON')
      .addOption(new Option('--csv', 'print CSV').conflicts('json'))
      .addOption(new Option('--html', 'print a web page').conflicts(['json', 'csv']))
      .option('--first-try', 'only first tries')
      .option('--pure', 'only rounds with no rewind')
      .option('--league', "add up the challenges' tables")
      .option('--roster <FILE>', 'the members, one on a line, each with any other spellings')
      .action(run(standings)),
  play: (command, run) =>
    command
      .description('let a program play: it reads a state on each line, and writes a line of moves')
      .argument('<GAME>', 'a game, as the games command lists it')
      .argument('<MODE>', 'one of its modes')
      .argument('[COMMAND...]', 'the program, after -- (default: standard input and output)')
      .option('--seed <N>', 'the seed (default: 0)')
      .addOption(new Option('--challenge <NAME>', "a challenge's seed").conflicts('seed'))
      .option('--option <NAME=VALUE>', 'change an option; may be repeated', collect)
      .option('--name <PLAYER>', "the player's name in the replay")
      .option('--output <FILE>', 'the replay to write')
      .action(run(play)),
  games: (command, run) =>
    command
      .description('list the games and modes, with their actions and options')
      .option('--json', 'print JSON')
      .action(run(games)),
  levels: (command, run) =>
    command
      .description("list the levels in a pack, a replay or another game's level set")
      .argument('<FILE>', 'a pack, a replay, or a set of LBreakout2, LBreakoutHD or KBreakout')
      .option('--json', 'print JSON')
      .action(run(levels)),
  solve: (command, run) =>
    command
      .description('find the fewest selves that win an Echo stage or level of Pod Chase')
      .argument('<FILE>', 'a replay of one, or a pack of such levels')
      .option('--json', 'print JSON')
      .option('--seconds <N>', 'how long to search each level (default: 10)')
      .action(run(solve)),
  page: (command, run) =>
    command
      .description('write a web page that plays, with nothing to install')
      .argument('[FILE]', 'a replay or a pack for it to open on (default: the whole arcade)')
      .option('--challenge <GAME/MODE/NAME>', 'a challenge for it to open on')
      .requiredOption('--output <OUT.html>', 'the page to write')
      .action(run(page)),
};

function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}
