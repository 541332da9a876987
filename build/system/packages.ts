import { spawnSync } from 'node:child_process';
import { hasProgram, IS_ROOT, run, say } from './run';

/** What Electron links against, as Debian dependencies. Newer releases renamed some to `t64`. */
export const ELECTRON_LIBRARIES: readonly string[] = [
  'libc6',
  'libgtk-3-0t64 | libgtk-3-0',
  'libasound2t64 | libasound2',
  'libatspi2.0-0t64 | libatspi2.0-0',
  'libcups2t64 | libcups2',
  'libgbm1',
  'libnss3',
  'libudev1',
  'libxkbcommon0',
];

const PACKAGE_OF_PROGRAM = {
  appstreamcli: 'appstream',
  chromium: 'chromium',
  'dpkg-deb': 'dpkg',
  ffprobe: 'ffmpeg',
  'firefox-esr': 'firefox-esr',
  icotool: 'icoutils',
  jsc: 'libjavascriptcoregtk-bin | libjavascriptcoregtk-4.0-bin',
  lintian: 'lintian',
  openbox: 'openbox',
  python3: 'python3',
  'rsvg-convert': 'librsvg2-bin',
  unzip: 'unzip',
  WebKitWebDriver: 'webkit2gtk-driver',
  weston: 'weston',
  wine: 'wine, wine64',
  xdotool: 'xdotool',
  Xvfb: 'xvfb',
} as const;

/** On Linux, installs whichever of these programs are missing, or throws saying how to. */
export function requirePrograms(programs: readonly (keyof typeof PACKAGE_OF_PROGRAM)[]): void {
  if (process.platform !== 'linux') return;
  install(programs.filter((name) => !hasProgram(name)).map((name) => PACKAGE_OF_PROGRAM[name]));
}

/** On Linux, installs Electron's libraries if any is missing, or throws saying how to. */
export function requireLibraries(electron: string): void {
  if (process.platform !== 'linux' || !hasProgram('ldd')) return;
  const { stdout } = spawnSync('ldd', [electron], { encoding: 'utf8' });
  if (stdout.includes('=> not found')) install(ELECTRON_LIBRARIES);
}

function install(packages: readonly string[]): void {
  if (packages.length === 0) return;
  const list = packages.join(', ');
  if (!IS_ROOT || !hasProgram('apt-get')) {
    throw new Error(
      'Some system packages are missing. On Debian or Ubuntu, install them with:\n' +
        `  sudo apt-get update && sudo apt-get satisfy '${list}'`,
    );
  }
  say(`Installing missing system packages: ${list}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  // One unreachable source fails the update, though the others may have all that is needed.
  spawnSync('apt-get', ['update', '-qq'], { env, stdio: 'ignore' });
  run('apt-get', ['satisfy', '-qq', '--yes', '--no-install-recommends', list], { env });
}
