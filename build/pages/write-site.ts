import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pageHtml } from '../../shared/pages/page-html';
import { readProgram } from '../../shared/pages/program';
import { PROJECT_ROOT } from '../project-root';
import { PROGRAM_FILE } from './build-pages';

const TITLE = 'Rewind Arcade';
const INK = '#0e0f14';
const ICON_SIZES = ['256x256', '512x512'];

// Every address is relative, so the site works from any folder of any host.
const MANIFEST = {
  name: TITLE,
  short_name: TITLE,
  start_url: '.',
  display: 'standalone',
  background_color: INK,
  theme_color: INK,
  icons: ICON_SIZES.map((sizes) => ({ src: `${sizes}.png`, sizes, type: 'image/png' })),
};

const SITE_HEAD = `<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="256x256.png">
<meta name="theme-color" content="${INK}">`;

/** Writes the built arcade into a folder, as `rewind-arcade.html` and as a site in `web/`. */
export function writeSite(folder: string): { readonly file: string; readonly site: string } {
  const program = readProgram(readFileSync(PROGRAM_FILE, 'utf8'));
  const [file, site] = [join(folder, 'rewind-arcade.html'), join(folder, 'web')];
  rmSync(site, { recursive: true, force: true });
  mkdirSync(site, { recursive: true });
  writeFileSync(file, pageHtml(program, { title: TITLE }));

  const index = pageHtml(program, { title: TITLE, head: SITE_HEAD, isSite: true });
  writeFileSync(join(site, 'index.html'), index);
  writeFileSync(join(site, 'manifest.webmanifest'), JSON.stringify(MANIFEST));
  for (const { src } of MANIFEST.icons)
    copyFileSync(join(PROJECT_ROOT, 'build/icons', src), join(site, src));
  // A browser installs the worker again, and so fetches the page again, only if this file differs.
  const stamp = createHash('sha256').update(index).digest('hex');
  const worker = readFileSync(join(PROJECT_ROOT, 'build/pages/service-worker.js'), 'utf8');
  writeFileSync(join(site, 'service-worker.js'), `// For the page ${stamp}\n${worker}`);
  return { file, site };
}
