import { describe, expect, test } from 'vitest';
import { InputBuffer } from '../../../shared/engine/playback/input-buffer';
import { NO_INPUT } from '../../../shared/engine/input';
import { input } from '../../players/player';
import { HOP, tap, WALK } from './toys';

/** The hand's next frames, each as `x,y action action`. */
function frames(buffer, count, last = NO_INPUT) {
  return Array.from({ length: count }, () => {
    last = buffer.next(last);
    const pointer = last.pointer && `${last.pointer.x},${last.pointer.y}`;
    return [pointer, ...last.held, last.once].filter(Boolean).join(' ');
  });
}

function afterTaps(...actions) {
  const buffer = new InputBuffer(WALK);
  for (const action of actions) tap({ input: buffer }, action);
  return buffer;
}

test('a tap shorter than a frame counts for one frame', () => {
  expect(frames(afterTaps('left'), 3)).toEqual(['left', '', '']);
});

test('two taps within a frame are two presses', () => {
  expect(frames(afterTaps('press', 'press'), 4)).toEqual(['press', '', 'press', '']);
});

test('a fresh press is never merged into an earlier hold', () => {
  const buffer = new InputBuffer(WALK);
  buffer.press('mouse', 'press');
  const last = buffer.next(NO_INPUT);
  buffer.release('mouse');
  buffer.press('mouse', 'press');
  expect(frames(buffer, 3, last)).toEqual(['', 'press', 'press']);
});

test('nor into a hold that only the recording has', () => {
  expect(frames(afterTaps('press'), 3, input({ held: ['press'] }))).toEqual(['', 'press', '']);
});

test('a frame has one once action, and none is lost', () => {
  expect(frames(afterTaps('cheer', 'groan', 'left'), 3)).toEqual(['cheer', 'left groan', '']);
});

test('a key that repeats changes nothing', () => {
  const buffer = new InputBuffer(WALK);
  for (const action of ['left', 'cheer', 'left', 'cheer']) buffer.press(action, action);
  expect(frames(buffer, 2)).toEqual(['left cheer', 'left']);
});

test('an action is held until the last of its keys comes up', () => {
  const buffer = new InputBuffer(WALK);
  buffer.press('A', 'left');
  buffer.press('Arrow', 'left');
  buffer.release('A');
  expect([buffer.isDown('A'), buffer.isDown('Arrow')]).toEqual([false, true]);
  expect(frames(buffer, 2)).toEqual(['left', 'left']);
  buffer.release('Arrow');
  expect(frames(buffer, 1)).toEqual(['']);
});

test('losing the focus releases everything', () => {
  const buffer = new InputBuffer(WALK);
  for (const action of ['left', 'press']) buffer.press(action, action);
  const last = buffer.next(NO_INPUT);
  buffer.releaseAll();
  expect(frames(buffer, 1, last)).toEqual(['']);
});

test('starting afresh forgets taps and moves, and keeps what is down', () => {
  const buffer = afterTaps('left', 'cheer');
  buffer.point({ x: 1, y: 2 });
  for (const action of ['right', 'groan']) buffer.press(action, action);
  buffer.startAfresh();
  expect(frames(buffer, 2)).toEqual(['right', 'right']);
});

describe('the pointer', () => {
  test.each([
    [{ x: 1.4, y: 2.5 }, '1,3'],
    [{ x: -1e9, y: Infinity }, '-32767,32767'],
    [{ x: NaN, y: 5 }, ''],
    [null, ''],
  ])('at %o is recorded as %j', (to, frame) => {
    const buffer = new InputBuffer(WALK);
    buffer.point({ x: 9, y: 9 });
    buffer.point(to);
    expect(frames(buffer, 2)).toEqual([frame, frame]);
  });

  test('clicks where the button went down, not where it went next', () => {
    const buffer = new InputBuffer(WALK);
    buffer.point({ x: 1, y: 1 });
    tap({ input: buffer }, 'press');
    buffer.point({ x: 50, y: 50 });
    expect(frames(buffer, 2)).toEqual(['1,1 press', '50,50']);
    buffer.press('mouse', 'press');
    buffer.point({ x: 60, y: 60 });
    expect(frames(buffer, 2)).toEqual(['press', '60,60 press']);
  });

  test('drags as far as where the button came up, even within one frame', () => {
    const buffer = new InputBuffer(WALK);
    buffer.point({ x: 1, y: 1 });
    buffer.press('mouse', 'press');
    buffer.point({ x: 50, y: 50 });
    buffer.release('mouse');
    expect(frames(buffer, 3)).toEqual(['1,1 press', '50,50 press', '50,50']);
  });

  test('is not recorded in a game that has no use for it', () => {
    const buffer = new InputBuffer(HOP);
    buffer.point({ x: 1, y: 1 });
    tap({ input: buffer }, 'E');
    expect(frames(buffer, 1)).toEqual(['E']);
  });
});

describe('the aiming keys', () => {
  test('bring the pointer in high and central, and a tap moves it one unit', () => {
    expect(frames(afterTaps('aim-right'), 2)).toEqual(['401,50', '401,50']);
  });

  test('speed up to an eightieth of the field a frame, and stop inside its edge', () => {
    const buffer = new InputBuffer(WALK);
    buffer.press('key', 'aim-left');
    const xs = frames(buffer, 60).map((frame) => parseInt(frame));
    expect(xs.slice(0, 4)).toEqual([399, 398, 396, 393]);
    expect([xs[20] - xs[21], xs[59]]).toEqual([10, 1]);
  });
});
