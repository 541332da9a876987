// Renders build/icons/*.svg to the files that the packages use. Run it after changing the drawing.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../project-root';
import { requirePrograms } from '../system/packages';
import { run, runScript } from '../system/run';

const SIZES_PX = [16, 24, 32, 48, 64, 128, 256, 512, 1024];
const WINDOWS_SIZES_PX = [16, 24, 32, 48, 64];
const WINDOWS_LARGE_PX = 256;
const MAC_SIZES_PX = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic09: 512, ic10: 1024 };
// Up to here the scanlines and the timeline would blur, so a plainer drawing is used.
const SMALL_PX = 32;

const cwd = join(PROJECT_ROOT, 'build/icons');
const png = (size: number): string => `${size}x${size}.png`;

/** An .icns file is nested chunks: a four-letter type, the length with this header, the body. */
function icnsChunk(type: string, body: Buffer): Buffer {
  const header = Buffer.alloc(8, type);
  header.writeUInt32BE(header.length + body.length, type.length);
  return Buffer.concat([header, body]);
}

await runScript(() => {
  requirePrograms(['rsvg-convert', 'icotool']);
  for (const size of SIZES_PX) {
    const drawing = size <= SMALL_PX ? 'icon-small.svg' : 'icon.svg';
    run('rsvg-convert', ['--width', `${size}`, '--output', png(size), drawing], { cwd });
  }

  const windowsImages = [...WINDOWS_SIZES_PX.map(png), '--raw', png(WINDOWS_LARGE_PX)];
  run('icotool', ['--create', '--output', 'icon.ico', ...windowsImages], { cwd });

  const macImages = Object.entries(MAC_SIZES_PX).map(([type, size]) =>
    icnsChunk(type, readFileSync(join(cwd, png(size)))),
  );
  writeFileSync(join(cwd, 'icon.icns'), icnsChunk('icns', Buffer.concat(macImages)));
});
