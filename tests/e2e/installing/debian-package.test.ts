import { execFileSync, spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { makeDebianPackage } from '../../../build/packages/debian-package';
import { packApp } from '../../../build/packages/pack-app';
import { IS_ROOT } from '../../../build/system/run';
import { runCli } from '../../../electron/cli/run-cli';
import { cliJson } from '../harness/cli';
import { answerNativeDialog } from '../harness/native-dialog';
import { linuxOnly } from '../harness/platform';
import { scratchFolder } from '../harness/scratch-folder';
import { startInstalled } from '../harness/start-installed';

const NOBODY = 65534;

/** Options for `spawn` that run a program as an ordinary user, in a home folder of their own. */
function ordinaryUser() {
  const home = scratchFolder();
  chmodSync(home, 0o777);
  const { PATH, DISPLAY, DBUS_SESSION_BUS_ADDRESS } = process.env;
  return {
    ...(IS_ROOT && { uid: NOBODY, gid: NOBODY }),
    cwd: home,
    env: { PATH, DISPLAY, DBUS_SESSION_BUS_ADDRESS, HOME: home },
  };
}

/** What the kernel says of the process that runs the page. */
async function rendererStatus(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const { id } = processInfo.find(({ type }) => type === 'renderer');
  return readFileSync(`/proc/${id}/status`, 'utf8');
}

describe.runIf(linuxOnly('the .deb'))('the .deb', () => {
  let folder, deb, executable;
  const installed = (path) => join(folder, 'root', path);

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'rewind-arcade-'));
    chmodSync(folder, 0o755);
    deb = makeDebianPackage(await packApp(inject('runtime'), folder, ['dir']), folder, 'none');
    execFileSync('dpkg-deb', ['--extract', deb, installed('/')]);
    executable = installed(readlinkSync(installed('/usr/bin/rewind-arcade')));
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test('puts the app in /opt, with a menu entry, icons and the .rewind file type', () => {
    expect(executable).toBe(installed('/opt/rewind-arcade/rewind-arcade'));
    const entry = readFileSync(installed('/usr/share/applications/rewind-arcade.desktop'), 'utf8');
    const field = (name) => new RegExp(`^${name}=([^;\n]+)`, 'm').exec(entry)[1];
    expect(field('Exec')).toBe('/opt/rewind-arcade/rewind-arcade %f');

    const types = readFileSync(installed('/usr/share/mime/packages/rewind-arcade.xml'), 'utf8');
    expect(types).toContain(`type="${field('MimeType')}"`);
    expect(types).toContain('pattern="*.rewind"');

    for (const size of [16, 24, 32, 48, 64, 128, 256, 512]) {
      const icon = `/usr/share/icons/hicolor/${size}x${size}/apps/${field('Icon')}.png`;
      const pngWidth = readFileSync(installed(icon)).readUInt32BE(16);
      expect(pngWidth).toBe(size);
    }
  });

  test('has a manual page that names every command and flag', async () => {
    const zipped = readFileSync(installed('/usr/share/man/man6/rewind-arcade.6.gz'));
    const manual = gunzipSync(zipped).toString().replaceAll('\\-', '-');
    const helpOn = async (...args) => {
      let text = '';
      await runCli([...args, '--help'], '', { print: (more) => (text += more) });
      return text;
    };
    const commands = (await helpOn()).split('Commands:')[1].match(/(?<=^ {2})(?!help)[a-z]+/gm);
    expect(commands).toContain('verify');
    for (const command of commands) {
      const synopsis = manual.split('\n').find((line) => line.startsWith(`\\fB${command}\\fR`));
      expect(synopsis, command).toBeDefined();
      for (const flag of (await helpOn(command)).match(/--(?!help)[a-z-]+/g))
        expect(synopsis).toContain(flag);
    }
  });

  test('declares dependencies that this system, which runs the app, meets', () => {
    const depends = execFileSync('dpkg-deb', ['--field', deb, 'Depends']).toString().trim();
    expect(depends).toContain('libgtk-3-0');
    const plan = execFileSync('apt-get', ['satisfy', '--simulate', depends]).toString();
    expect(plan).not.toMatch(/^Inst /m);
  });

  test('holds the built app only', () => {
    const resources = installed('/opt/rewind-arcade/resources');
    expect(readdirSync(resources)).toEqual(['LICENSE', 'app.asar', 'app.asar.unpacked']);
    const unpacked = readdirSync(join(resources, 'app.asar.unpacked'), { recursive: true });
    expect(unpacked.filter((path) => path.includes('.'))).toEqual([expect.stringMatching(/png$/)]);
    const built = /^\/(package\.json|out|out\/(main|pages|preload|renderer)(\/.*)?)$/;
    const paths = listPackage(join(resources, 'app.asar'));
    expect(paths.filter((path) => !built.test(path) || /\.(map|tsx?)$/.test(path))).toEqual([]);
  });

  test('has fuses that keep other code out of the executable', async () => {
    const [OFF, ON] = [...Buffer.from('01')];
    expect(await getCurrentFuseWire(executable)).toMatchObject({
      [FuseV1Options.RunAsNode]: OFF,
      [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: OFF,
      [FuseV1Options.EnableNodeCliInspectArguments]: OFF,
      [FuseV1Options.GrantFileProtocolExtraPrivileges]: OFF,
      [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: ON,
      [FuseV1Options.OnlyLoadAppFromAsar]: ON,
    });
  });

  test('ships the sandbox helper as setuid root', () => {
    const listing = execFileSync('dpkg-deb', ['--contents', deb]).toString();
    expect(listing).toMatch(/^-rwsr-xr-x root\/root .*\/chrome-sandbox$/m);
  });

  test('plays, saves, opens and verifies a round, sandboxed, for an ordinary user', async () => {
    const user = ordinaryUser();
    const file = join(user.cwd, 'round.rewind');
    const app = await startInstalled(executable, [], user);
    await app.startGame('Breakout', 'Classic');
    const status = await rendererStatus(app.page);
    expect(status).not.toMatch(/^Uid:\s+0\s/m);
    expect(status, 'its system calls are filtered').toMatch(/^Seccomp:\s+2$/m);
    expect(status, 'it has a PID namespace of its own').toMatch(/^NSpid:\s+\d+\s+\d+/m);

    await app.press('Space');
    await expect.poll(() => app.frame()).toBeGreaterThan(60);
    await answerNativeDialog('save', file, () => app.button('Save').click());
    await expect.poll(() => existsSync(file)).toBe(true);
    const frames = await app.frame();

    await app.button('Reset').click();
    await expect.poll(() => app.frame()).toBe(0);
    await answerNativeDialog('open', file, () => app.button('Open').click());
    await expect.poll(() => app.frame()).toBe(frames);

    const shared = join(user.cwd, 'shared.html');
    await app.press('Control+Shift+S');
    await app.page.getByRole('button', { name: /^Web page/ }).click();
    await app.page.getByRole('textbox', { name: 'Your name' }).fill('Zoë');
    await answerNativeDialog('save', shared, () => app.button('Go on').click());
    await expect.poll(() => existsSync(shared)).toBe(true);

    const noDisplay = { ...user, env: { HOME: user.cwd }, encoding: 'utf8' };
    // UTF-16 has it load the encoding detector from its archive.
    writeFileSync(file, `\ufeff${readFileSync(file, 'utf8')}`, 'utf16le');
    // Where there is no D-Bus, Chromium logs that before any of the app's code has run.
    const verify = ['--log-level=3', 'verify', 'round.rewind', '--json'];
    const verified = spawnSync(executable, verify, noDisplay);
    expect(verified).toMatchObject({ status: 0, stderr: '' });
    expect(JSON.parse(verified.stdout)).toEqual({ ...cliJson(['verify', file, '--json']), frames });
    const page = ['page', 'round.rewind', '--output', 'round.html'];
    expect(spawnSync(executable, page, noDisplay).status).toBe(0);
    expect(cliJson(['verify', join(user.cwd, 'round.html'), '--json'])).toMatchObject({ frames });
    expect(spawnSync(executable, ['verify', 'missing.rewind'], noDisplay).status).toBe(2);
  });
});
