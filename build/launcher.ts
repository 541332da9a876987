#!/usr/bin/env node
// The `rewind-arcade` command of an installation made with npm. Only the window needs Electron.
import { runCli } from '../electron/cli/run-cli';
import { version } from '../package.json';
import { PROJECT_ROOT } from './project-root';
import { runApp } from './runtime/run-app';
import { getRuntime } from './runtime/runtime';
import { runScript } from './system/run';

await runScript(async () => {
  process.exitCode =
    (await runCli(process.argv.slice(2), version)) ??
    (await runApp(await getRuntime(), PROJECT_ROOT));
});
