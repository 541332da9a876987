// The command line under plain Node, with no Electron: `npm run -s cli -- ARGS`.

import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { EXIT } from './exit-status';
import { runCli } from './run-cli';
import { PROCESS_TERMINAL } from './terminal';

const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
const { version } = v.parse(v.object({ version: v.string() }), JSON.parse(manifest));

const status = runCli(process.argv.slice(2), version);
if (status === null) {
  PROCESS_TERMINAL.warn('Name a command (--help lists them), or open the window with npm start.\n');
}
process.exitCode = status ?? EXIT.refused;
