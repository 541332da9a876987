import { execFileSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import manifest from '../../package.json';
import { PROJECT_ROOT } from '../project-root';
import { ELECTRON_LIBRARIES, requirePrograms } from '../system/packages';
import { run } from '../system/run';
import type { PackedApp } from './pack-app';

const APP_FOLDER = 'opt/rewind-arcade';
const METAINFO = 'app.rewindarcade.RewindArcade.metainfo.xml';
// Debian's format demands an address. The project has none, and `.invalid` says so.
const MAINTAINER = `${manifest.author} <no-address@rewind-arcade.invalid>`;
const DEBIAN_ARCH: Readonly<Record<string, string>> = { x64: 'amd64' };

// The default level takes minutes over Chromium, for a package that is only a little smaller.
const FAST_LEVEL = '-z1';

// Where the project's files go. Debian's own triggers refresh the menu, icons and file types.
const FILES = {
  'DEBIAN/postinst': 'build/linux/postinst',
  'DEBIAN/postrm': 'build/linux/postrm',
  'usr/share/applications/rewind-arcade.desktop': 'build/linux/rewind-arcade.desktop',
  'usr/share/doc/rewind-arcade/copyright': 'LICENSE',
  'usr/share/lintian/overrides/rewind-arcade': 'build/linux/lintian-overrides',
  [`usr/share/metainfo/${METAINFO}`]: `build/linux/${METAINFO}`,
  'usr/share/mime/packages/rewind-arcade.xml': 'build/linux/rewind-arcade.xml',
  'usr/share/rewind-arcade/apparmor-profile': 'build/linux/apparmor-profile',
};

/**
 * Makes a .deb in `output`, and returns its path. electron-builder's own target downloads its
 * tools, and names the folder in /opt after the product, space and all.
 */
export function makeDebianPackage(
  app: PackedApp,
  output: string,
  compression: 'xz' | 'none',
): string {
  requirePrograms(['dpkg-deb']);
  const arch = DEBIAN_ARCH[app.arch] ?? app.arch;
  const file = join(output, `${manifest.name}_${manifest.version}_${arch}.deb`);
  const root = mkdtempSync(join(output, 'deb-'));
  try {
    layOut(app, root);
    writeFileSync(join(root, 'DEBIAN/control'), control(arch, sizeInKiB(root)));
    setModes(root);
    run('dpkg-deb', ['--root-owner-group', `-Z${compression}`, FAST_LEVEL, '--build', root, file]);
  } finally {
    rmSync(root, { recursive: true });
  }
  return file;
}

function layOut(app: PackedApp, root: string): void {
  cpSync(app.folder, join(root, APP_FOLDER), { recursive: true });
  for (const [to, from] of Object.entries({ ...FILES, ...icons() })) {
    cpSync(join(PROJECT_ROOT, from), join(root, to));
  }
  writeZipped(join(root, 'usr/share/doc/rewind-arcade/changelog.gz'), changelog(new Date()));
  const manual = readFileSync(join(PROJECT_ROOT, 'build/linux/rewind-arcade.6'), 'utf8');
  writeZipped(join(root, 'usr/share/man/man6/rewind-arcade.6.gz'), manual);
  // Debian wants a game's command in usr/games, which is not on root's or cron's path.
  for (const folder of ['usr/bin', 'usr/games']) {
    mkdirSync(join(root, folder));
    symlinkSync(`/${APP_FOLDER}/rewind-arcade`, join(root, folder, 'rewind-arcade'));
  }
}

function writeZipped(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, gzipSync(text, { level: 9 }));
}

function icons(): Record<string, string> {
  const sizes = readdirSync(join(PROJECT_ROOT, 'build/icons')).flatMap(
    (name) => /^\d+x\d+(?=\.png$)/.exec(name) ?? [],
  );
  return Object.fromEntries(
    sizes.map((size) => [
      `usr/share/icons/hicolor/${size}/apps/rewind-arcade.png`,
      `build/icons/${size}.png`,
    ]),
  );
}

function setModes(root: string): void {
  // Whatever the builder's umask, everyone reads and only root writes.
  run('chmod', ['-R', 'u=rwX,go=rX', root]);
  run('chmod', ['755', 'DEBIAN/postinst', 'DEBIAN/postrm'], { cwd: root });
  run('find', [root, '-type', 'f', '-name', '*.so*', '-exec', 'chmod', '644', '{}', '+']);
  // Where user namespaces are off, Chromium builds its sandbox with this program, as root.
  run('chmod', ['4755', join(root, APP_FOLDER, 'chrome-sandbox')]);
}

function sizeInKiB(folder: string): number {
  return parseInt(execFileSync('du', ['-sk', '--apparent-size', folder], { encoding: 'utf8' }));
}

function changelog(date: Date): string {
  return `${manifest.name} (${manifest.version}) stable; urgency=medium

  * Release ${manifest.version}.

 -- ${MAINTAINER}  ${date.toUTCString().replace('GMT', '+0000')}
`;
}

function control(arch: string, installedKiB: number): string {
  return `Package: ${manifest.name}
Version: ${manifest.version}
Architecture: ${arch}
Maintainer: ${MAINTAINER}
Installed-Size: ${installedKiB}
Depends: ${ELECTRON_LIBRARIES.join(', ')}
Recommends: desktop-file-utils, fonts-noto-cjk, libglib2.0-bin, xdg-utils
Section: games
Priority: optional
Description: five arcade games on one time machine
 In Breakout, Pod Chase, Boxball, Fishing and Shapes, any round can be rewound,
 taken over at any frame and raced as a ghost.
 .
 There are time-loop puzzles to solve with your past selves, daily challenges
 that need no server, and a workshop for making levels. A round can be shared
 as a replay file, a video or a web page. It never uses the network.
`;
}
