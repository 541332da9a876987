#!/usr/bin/env node
// The `rewind-arcade` command of an installation made with npm.
import { PROJECT_ROOT } from './project-root';
import { runApp } from './runtime/run-app';
import { getRuntime } from './runtime/runtime';
import { runScript } from './system/run';

await runScript(async () => {
  process.exitCode = await runApp(await getRuntime(), PROJECT_ROOT);
});
