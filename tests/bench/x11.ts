import { execFile, spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

/** The size of every window that is measured. */
export const SIZE = { width: 1280, height: 800 };

const SWEEP_STEPS = 120;
const TAPS = { Space: ['keydown space', 'keyup space'], click: ['mousedown 1', 'mouseup 1'] };

/** Sends real keys and mouse events through the X server. */
export function xdotool(...args) {
  return promisify(execFile)('xdotool', args.map(String));
}

/** Waits for a window to take the focus, and puts it in the corner at the measured size. */
export async function placeWindow() {
  const place = ['getactivewindow', 'windowmove', 0, 0, 'windowsize', SIZE.width, SIZE.height];
  for (let tries = 1; ; tries++) {
    try {
      return await xdotool(...place);
    } catch (error) {
      if (tries === 100) throw error;
      await sleep(100);
    }
  }
}

/**
 * While `work` runs, sweeps the mouse from side to side at 60 moves a second, at a share of the
 * window's height, and taps Space or clicks twice a second.
 */
export async function whileSweeping({ height, tap }, work) {
  const [down, up] = TAPS[tap];
  const sweep = Array.from({ length: SWEEP_STEPS }, (_, step) => {
    const x = SIZE.width * (0.5 + 0.25 * Math.sin((2 * Math.PI * step) / SWEEP_STEPS));
    const button = { 0: `${down}\n`, 4: `${up}\n` }[step % 30] ?? '';
    return `mousemove ${Math.round(x)} ${Math.round(height * SIZE.height)}\n${button}sleep 0.016\n`;
  });
  const hand = spawn('xdotool', ['-'], { stdio: ['pipe', 'ignore', 'ignore'] });
  hand.stdin.on('error', () => undefined).end(sweep.join('').repeat(30));
  try {
    return await work();
  } finally {
    hand.kill();
    await xdotool(...up.split(' '));
  }
}
