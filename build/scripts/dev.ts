import { createServer } from 'electron-vite';
import { APP_CONFIG, forgetBuild } from '../build-app';
import { buildPages } from '../pages/build-pages';
import { announceRuntime, SANDBOX_SWITCHES } from '../runtime/runtime';
import { runScript } from '../system/run';

await runScript(async () => {
  process.env.ELECTRON_EXEC_PATH = (await announceRuntime()).executable;
  process.env.ELECTRON_CLI_ARGS = JSON.stringify([...SANDBOX_SWITCHES, ...process.argv.slice(2)]);
  forgetBuild();
  await buildPages();
  await createServer({ configFile: APP_CONFIG, build: { watch: {} } }, {});
});
