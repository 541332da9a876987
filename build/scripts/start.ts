import { buildAppIfStale } from '../build-app';
import { PROJECT_ROOT } from '../project-root';
import { runApp } from '../runtime/run-app';
import { announceRuntime } from '../runtime/runtime';
import { runScript } from '../system/run';

await runScript(async () => {
  const runtime = await announceRuntime();
  await buildAppIfStale();
  // npm moves to the project's top, but a file's name is meant from where the user stands.
  process.exitCode = await runApp(runtime, PROJECT_ROOT, process.env.INIT_CWD);
});
