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
import { ASKED } from './options';
import { peers } from './peers';
import { frames, latency } from './smoothness';
import { stalls } from './stalls';
import { store } from './store';
import { Windows } from './windows';
import { writeLongRounds, writeModes, writeScoreTables } from './workloads';
import { workshop } from './workshop';

// Each part, and after it the files that it works on.
const PARTS = {
  launch: [launch],
  store: [store],
  frames: [frames, writeModes],
  latency: [latency],
  stalls: [stalls, writeLongRounds, writeScoreTables],
  peers: [peers],
  browser: [browser],
  memory: [memory],
  rest: [rest],
  gallery: [gallery],
  workshop: [workshop],
  modes: [underNode, writeModes],
  files: [underNode, writeLongRounds, writeScoreTables],
  solver: [underNode],
  standings: [underNode],
  play: [underNode],
  backup: [backup],
};

async function bundleEngine(folder) {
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
}

async function underNode({ folder }, name) {
  await prepare(bundleEngine);
  const args = ['--expose-gc', join(folder, 'engine/engine.mjs'), ...process.argv.slice(2)];
  const env = { ...process.env, BENCH_PART: name, BENCH_FOLDER: folder };
  execFileSync(process.execPath, args, { stdio: 'inherit', env });
}

const prepared = new Set();
async function prepare(write) {
  if (!prepared.has(write)) await write(folder);
  prepared.add(write);
}

const unknown = ASKED.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`"${unknown}" is no part of the benchmark (${Object.keys(PARTS).join(', ')}).`);
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), 'rewind-arcade-bench-'));
process.once('SIGINT', () => process.exit(130));
process.once('exit', () => rmSync(folder, { recursive: true, force: true }));

const { executable } = await announceRuntime();
await buildAppIfStale();
console.log(`${cpus().length} cores of ${cpus()[0].model}; Node ${process.versions.node}.`);

const display = await startVirtualDisplay();
Object.assign(process.env, {
  DISPLAY: display.name,
  XDG_SESSION_TYPE: 'x11',
  DBUS_SESSION_BUS_ADDRESS: 'disabled:',
});
delete process.env.WAYLAND_DISPLAY;

const windows = new Windows(executable, folder);
for (const name of ASKED.length > 0 ? ASKED : Object.keys(PARTS)) {
  const [[measure, ...workloads], start] = [PARTS[name], performance.now()];
  try {
    for (const write of workloads) await prepare(write);
    await measure(windows, name);
  } catch (error) {
    // The other parts are still worth their figures.
    console.error(error);
    process.exitCode = 1;
  }
  console.log(`  (${name} took ${Math.round((performance.now() - start) / 1000)} s)`);
}
display.stop();
