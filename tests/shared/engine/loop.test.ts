import { expect, test } from 'vitest';
import { Loop } from '../../../shared/engine/playback/loop';
import { TimeMachine } from '../../../shared/engine/playback/time-machine';
import { HOP, roundOf, tap, WALK } from './toys';

/** A loop on a screen that the test refreshes, with an observer that notes each call. */
function onScreen(game = WALK, entry = 'at-once') {
  const [requests, calls] = [[], []];
  const machine = new TimeMachine(roundOf(game), entry);
  const loop = new Loop((callback) => requests.push(callback));
  const note = (call) => () => calls.push(call);
  const leave = loop.subscribe({ tick: note('tick'), draw: note('draw'), reset: note('reset') });
  loop.load(machine);
  let now = 5000;

  /** Refreshes after so many milliseconds, and gives how many frames that played. */
  function refresh(milliseconds = 1000 / 60) {
    const before = machine.playhead.frame;
    now += milliseconds;
    for (const callback of requests.splice(0)) callback(now);
    return machine.playhead.frame - before;
  }
  return { loop, machine, requests, calls, refresh, leave };
}

test.each([30, 50, 60, 75, 120, 144, 240])('at %i Hz, ten seconds are 600 frames', (hertz) => {
  const { machine, refresh } = onScreen();
  refresh();
  for (let count = 1; count <= 10 * hertz; count++) {
    refresh(1000 / hertz);
    // The picture moves evenly, between frames too. Waking took one frame.
    expect(machine.scene().seconds).toBeCloseTo(1 / 60 + count / hertz, 6);
  }
  expect(machine.scene().seconds * 60).toBeCloseTo(601);
});

test('a 60 Hz screen whose timestamps wobble plays one frame at every refresh', () => {
  const { refresh } = onScreen();
  const played = Array.from({ length: 300 }, (_, count) => refresh([16.6, 16.8, 16.6][count % 3]));
  expect(new Set(played)).toEqual(new Set([1]));
});

test('after a stall it drops time instead of racing', () => {
  const { refresh } = onScreen();
  expect([refresh(), refresh(5000), refresh(), refresh()]).toEqual([1, 6, 1, 1]);
});

test('observers hear of a new round, of each frame, and then draw once, until they leave', () => {
  const { calls, refresh, leave } = onScreen();
  refresh();
  refresh(1000 / 30);
  leave();
  refresh();
  expect(calls).toEqual(['reset', 'tick', 'draw', 'tick', 'tick', 'draw']);
});

test('a seek is drawn, and makes no tick', () => {
  const { machine, calls, refresh } = onScreen();
  refresh();
  machine.seek(0);
  calls.length = 0;
  refresh();
  expect(calls).toEqual(['draw']);
});

test('nothing runs while paused, and the time of the pause is not played', () => {
  const { loop, machine, requests, refresh } = onScreen();
  refresh();
  machine.pause();
  refresh();
  expect(requests).toEqual([]);
  machine.play();
  machine.skipCountdown();
  loop.wake();
  loop.wake();
  expect(requests).toHaveLength(1);
  expect(refresh(60_000)).toBe(1);
});

test('nothing runs before a round starts', () => {
  const { requests, refresh } = onScreen(WALK, 'on-press');
  refresh();
  expect(requests).toEqual([]);
});

test('nothing runs between turns', () => {
  const { machine, requests, refresh } = onScreen(HOP);
  tap(machine, 'E');
  let refreshes = 0;
  for (; requests.length > 0 && refreshes < 99; refreshes++) refresh(50);
  // One to wake, and ten for the rest of the half second that a move takes to settle.
  expect(refreshes).toBe(11);
});

test('nothing runs until there is a round', () => {
  const requests = [];
  new Loop((callback) => requests.push(callback)).subscribe({});
  expect(requests).toEqual([]);
});
