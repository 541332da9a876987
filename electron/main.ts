import { join } from 'node:path';
import { app, Menu } from 'electron';
import * as v from 'valibot';
import { withoutChromiumSwitches } from './cli/chromium-switches';
import { EXIT } from './cli/exit-status';
import { PROCESS_TERMINAL } from './cli/terminal';
import { Desktop } from './desktop';
import { lacksDisplay, toPath, userArguments } from './launch-arguments';
import { handOver } from './single-instance';
import { userDataFolder } from './user-data-folder';
import { cutOffNetwork } from './window/lock-down';
import { declarePageProtocol } from './window/page-protocol';

const args = userArguments(process.argv, process.defaultApp === true);

/** Settles once the window is on its way. A command exits first: see `build/main-extras.ts`. */
export const started = start();

async function start(): Promise<void> {
  if (withoutChromiumSwitches(args).length === 0) return launch(null);
  // The command line brings every game's rules with it, which a plain launch does without.
  const { fileArgument, runCli } = await import('./cli/run-cli');
  const status = await runCli(args, app.getVersion());
  if (status !== null) return app.exit(status);
  const file = fileArgument(args);
  launch(file === null ? null : toPath(file, process.cwd()));
}

/** Opens the window, or passes the file to the app that already has this user data folder. */
function launch(file: string | null): void {
  if (lacksDisplay(args)) {
    PROCESS_TERMINAL.warn(
      'There is no display for the window. --help lists the commands that need none.\n',
    );
    return app.exit(EXIT.refused);
  }
  const dataFolder = userDataFolder();
  if (handOver(dataFolder, file)) return app.exit(0);

  declarePageProtocol();
  cutOffNetwork();
  // Or Electron would build a menu of its own, only to have it replaced.
  Menu.setApplicationMenu(null);
  // A process each for a few tones and for a network that is never used costs some 30 MB.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
  app.commandLine.appendSwitch('disable-features', 'AudioServiceOutOfProcess');
  // Left to itself, the page keeps some 50 MB of garbage. `--optimize-for-size` would take off
  // 15 MB more, but lengthens the pauses in long rounds.
  app.commandLine.appendSwitch('js-flags', '--max-semi-space-size=2 --heap-growing-percent=50');
  const desktop = app
    .whenReady()
    .then(() => Desktop.open(join(import.meta.dirname, '..'), dataFolder));
  const open = (path: string | null): void => void desktop.then((running) => running.open(path));

  if (file !== null) open(file);
  app.on('open-file', (event, path) => {
    event.preventDefault();
    open(path);
  });
  // The other launch resolves its own file: Chromium reorders the arguments that it passes on.
  app.on('second-instance', (_event, _argv, _folder, data) => {
    open(v.is(v.object({ file: v.string() }), data) ? data.file : null);
  });
}
