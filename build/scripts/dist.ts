import { join } from 'node:path';
import { buildApp } from '../build-app';
import { makeDebianPackage } from '../packages/debian-package';
import { packApp } from '../packages/pack-app';
import { makeTarball } from '../packages/tarball';
import { writeSite } from '../pages/write-site';
import { PROJECT_ROOT } from '../project-root';
import { announceRuntime } from '../runtime/runtime';
import { runScript, say } from '../system/run';

const OUTPUT = join(PROJECT_ROOT, 'dist');

await runScript(async () => {
  const runtime = await announceRuntime();
  await buildApp();
  for (const path of Object.values(writeSite(OUTPUT))) say(`Made ${path}`);
  const targets = process.argv.slice(2);
  if (process.platform !== 'linux') {
    await packApp(runtime, OUTPUT, targets);
    return;
  }
  // An AppImage is made only when asked for, since electron-builder downloads tools for it.
  const app = await packApp(runtime, OUTPUT, ['dir', ...targets]);
  say(`Made ${makeDebianPackage(app, OUTPUT, 'xz')}`);
  say(`Made ${makeTarball(app, OUTPUT)}`);
});
