// The command line for Windows' Node. With AS_ELECTRON it starts as Electron's executable does.
import { writeSync } from 'node:fs';
import { runCli } from '../../electron/cli/run-cli';

if (process.env.AS_ELECTRON) writeSync(1, '\r\n');
void (async () => (process.exitCode = await runCli(process.argv.slice(2), '1.0.0')))();
