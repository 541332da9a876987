import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../../build/project-root';
import { scratchFolder } from '../harness/scratch-folder';
import { startInstalled } from '../harness/start-installed';

const THREE_TURNS = `<replay format="1" game="pod-chase" mode="classic" rules="1" seed="42">
  <inputs><span>E E N</span></inputs>
</replay>`;

test("installed from npm's tarball, the command verifies a replay and opens it", async () => {
  const cwd = scratchFolder();
  const npm = (...args) =>
    execFileSync(process.execPath, [process.env.npm_execpath, '--silent', ...args], {
      cwd,
      encoding: 'utf8',
    });
  const tarball = npm('pack', '--ignore-scripts', PROJECT_ROOT).trim();
  npm('install', '--global', '--prefix', cwd, '--prefer-offline', '--no-audit', `./${tarball}`);
  // On Windows, npm and the commands that it installs are batch files, which only a shell can run.
  const [command, ...script] =
    process.platform === 'win32'
      ? [process.execPath, join(cwd, 'node_modules/rewind-arcade/out/launcher.js')]
      : [join(cwd, 'bin/rewind-arcade')];
  writeFileSync(join(cwd, 'turns.rewind'), THREE_TURNS);
  const env = { ...process.env, REWIND_ARCADE_HOME: scratchFolder() };

  const verdict = execFileSync(command, [...script, 'verify', 'turns.rewind', '--json'], {
    cwd,
    env: { ...env, DISPLAY: undefined },
  });
  expect(JSON.parse(verdict)).toMatchObject({ game: 'pod-chase', frames: 3 });
  execFileSync(command, [...script, 'page', 'turns.rewind', '--output', 'turns.html'], {
    cwd,
    env,
  });

  const app = await startInstalled(command, [...script, 'turns.html'], { cwd, env });
  await expect.poll(() => app.frame()).toBe(3);
});
