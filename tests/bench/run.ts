// `npm run bench`, or `npm run bench -- frames launch` for some parts of it. Linux only.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { buildAppIfStale } from '../../build/build-app';
import { announceRuntime } from '../../build/runtime/runtime';
import { startVirtualDisplay } from '../../build/system/display';
import { backup } from './backup';
import { browser } from './browser';
import { memory, rest } from './footprint';
import { gallery } from './gallery';
import { launch } from './launch';
import { peers } from './peers';
import { frames, latency } from './smoothness';
import { stalls } from './stalls';
import { Windows } from './windows';
import { writeWorkloads } from './workloads';
import { workshop } from './workshop';

const PARTS = {
  engine,
  frames,
  latency,
  stalls,
  rest,
  peers,
  browser,
  launch,
  memory,
  gallery,
  workshop,
  backup,
};
const NEED_WORKLOADS = ['engine', 'frames', 'stalls'];

async function engine({ folder }) {
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: fileURLToPath(new URL('engine.ts', import.meta.url)),
      outDir: join(folder, 'engine'),
      rolldownOptions: { output: { entryFileNames: 'engine.mjs' } },
    },
  });
  const args = ['--expose-gc', join(folder, 'engine/engine.mjs'), folder];
  execFileSync(process.execPath, args, { stdio: 'inherit' });
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`"${unknown}" is no part of the benchmark (${Object.keys(PARTS).join(', ')}).`);
  process.exit(2);
}
const names = asked.length > 0 ? asked : Object.keys(PARTS);

const folder = mkdtempSync(join(tmpdir(), 'rewind-arcade-bench-'));
process.once('SIGINT', () => process.exit(130));
process.once('exit', () => rmSync(folder, { recursive: true, force: true }));

const { executable } = await announceRuntime();
await buildAppIfStale();
console.log(`${cpus().length} cores of ${cpus()[0].model}; Node ${process.versions.node}.`);
if (names.some((name) => NEED_WORKLOADS.includes(name))) await writeWorkloads(folder);

const display = await startVirtualDisplay();
Object.assign(process.env, {
  DISPLAY: display.name,
  XDG_SESSION_TYPE: 'x11',
  DBUS_SESSION_BUS_ADDRESS: 'disabled:',
});
delete process.env.WAYLAND_DISPLAY;

const windows = new Windows(executable, folder);
for (const name of names) await PARTS[name](windows);
display.stop();
