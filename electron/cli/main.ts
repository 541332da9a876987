// The command line under plain Node, with no Electron: `npm run -s cli -- ARGS`.

import { join } from 'node:path';
import * as v from 'valibot';
import { readWholeFileSync } from '../storage/files/operations';
import { EXIT } from './exit-status';
import { runCli } from './run-cli';
import { PROCESS_TERMINAL } from './terminal';

const manifest = readWholeFileSync(join(import.meta.dirname, '../../package.json')).toString();
const { version } = v.parse(v.object({ version: v.string() }), JSON.parse(manifest));

const status = await runCli(process.argv.slice(2), version);
if (status === null) {
  PROCESS_TERMINAL.warn('Name a command (--help lists them), or open the window with npm start.\n');
}
process.exitCode = status ?? EXIT.refused;
