// The command line under plain Node, with no Electron: `npm run -s cli -- ARGS`.

import { version } from '../../package.json';
import { EXIT } from './exit-status';
import { runCli } from './run-cli';
import { PROCESS_TERMINAL } from './terminal';

const status = runCli(process.argv.slice(2), version);
if (status === null) {
  PROCESS_TERMINAL.warn('Name a command (--help lists them), or open the window with npm start.\n');
}
process.exitCode = status ?? EXIT.refused;
