// Playwright makes a page believe that it has the focus, and a menu click made from code is no real
// one. So nothing is attached here: keys and mouse come from the X server, and results from the disk.
import { spawn } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { PROJECT_ROOT } from '../../../build/project-root';
import { SANDBOX_SWITCHES } from '../../../build/runtime/runtime';
import { killGroup } from '../harness/kill-group';
import { xdotool } from '../harness/native-dialog';
import { linuxOnly } from '../harness/platform';
import { atRest } from '../harness/at-rest';
import { roundsToContinue } from '../harness/rounds-to-continue';
import { scratchFolder } from '../harness/scratch-folder';
import { readRound } from './rounds';

const BREAKOUT = `<replay format="1" game="breakout" mode="classic" rules="1" seed="1">
  <inputs><span>.</span></inputs></replay>`;

async function launchBare() {
  const home = scratchFolder();
  const file = join(scratchFolder(), 'start.rewind');
  writeFileSync(file, BREAKOUT);
  const child = spawn(inject('runtime').executable, [PROJECT_ROOT, ...SANDBOX_SWITCHES, file], {
    env: { ...process.env, REWIND_ARCADE_HOME: home },
    detached: true,
    stdio: 'ignore',
  });
  onTestFinished(() => killGroup(child));
  const title = () => xdotool('getactivewindow', 'getwindowname').catch(() => '');
  await expect.poll(title).toContain('Breakout');
  const settings = join(home, 'settings.json');
  return {
    window: await xdotool('getactivewindow'),
    /** Sends keys or mouse events, and waits until the app has dealt with them. */
    send: (...events) => xdotool(...events).then(() => atRest(child)),
    muted: () => existsSync(settings) && JSON.parse(readFileSync(settings, 'utf8')).muted,
    /** The line of the round in play, as last autosaved. */
    line: () => readRound(Object.values(roundsToContinue(home))[0]).line,
  };
}

test.runIf(linuxOnly('real keys and mouse'))(
  'the game is still in hand after the menu, the edge of the window and minimising',
  async () => {
    const { window, send, muted, line } = await launchBare();
    const last = () => line().controlsAt(line().length);
    await xdotool('key', 'r', 'keydown', 'Left');
    await expect.poll(() => last().held).toEqual(['left']);

    // A menu opened with the mouse pauses, and a key that comes up under it is let go of.
    await send('mousemove', '--window', window, 20, 12, 'click', 1);
    await send('keyup', 'Left', 'key', 'Escape');
    await xdotool('key', 'p');
    await expect.poll(() => last().held).toEqual([]);

    await xdotool('mousemove', '--window', window, 500, 400, 'sleep', 0.2, 'mousemove', 0, 500);
    await expect.poll(() => last().pointer?.x).toBeLessThan(0);

    // Above the window the mouse cannot be followed, so play waits: P goes on, and does not pause.
    await xdotool('mousemove', '--window', window, 500, 400, 'sleep', 0.2, 'mousemove', 900, 0);
    await send('sleep', 0.5);
    await xdotool('key', 'p', 'keydown', 'Right');
    await expect.poll(() => last().held).toEqual(['right']);
    await xdotool('keyup', 'Right');

    // View, and up to its last item.
    await send('key', 'alt+v');
    await xdotool('key', 'End', 'Return');
    await expect.poll(muted).toBe(true);

    await send('windowminimize', '--sync', window);
    await send('windowactivate', '--sync', window);
    await xdotool('key', 'm');
    await expect.poll(muted).toBe(false);
  },
);
