import { describe, expect, test } from 'vitest';
import { TimeMachine } from '../../../shared/engine/playback/time-machine';
import { repeat } from '../../players/player';
import { HOP, roundOf, run, shown, SKETCH, WALK, walked } from './toys';

function replaying(game, inputs) {
  const machine = new TimeMachine(roundOf(game, inputs), 'opened');
  machine.play();
  return machine;
}

function shift(machine, notches) {
  for (let notch = 0; notch < Math.abs(notches); notch++) {
    machine.shiftSpeed(notches < 0 ? 'slower' : 'faster');
  }
}

describe('a replay', () => {
  test.each([
    [-9, 0.1, 6],
    [-2, 0.25, 15],
    [-1, 0.5, 30],
    [0, 1, 60],
    [1, 2, 120],
    [2, 4, 240],
    [9, 8, 480],
  ])('shifted by %i notches runs at %fx: %i frames a second', (notches, speed, frames) => {
    const machine = replaying(WALK, repeat(1000));
    shift(machine, notches);
    const ticks = run(machine, 60);
    expect(machine.transport.speed).toBe(speed);
    expect([machine.scene().seconds * 60, ticks.length]).toEqual([
      expect.closeTo(frames),
      machine.playhead.frame,
    ]);
  });

  test('keeps its speed through a pause, and may be given one there', () => {
    const machine = replaying(WALK, repeat(100));
    shift(machine, 1);
    machine.pause();
    shift(machine, 1);
    expect(machine.transport.speed).toBe(0);
    machine.play();
    expect(machine.transport.speed).toBe(4);
  });

  test('never lends its speed to live play', () => {
    const machine = replaying(WALK, repeat(100));
    shift(machine, -2);
    machine.takeOver();
    shift(machine, 1);
    expect(machine.transport).toMatchObject({ mode: 'recording', speed: 1, replaySpeed: 0.25 });
  });

  test.each([
    ['turns', 4, HOP, { once: 'E' }],
    ['gestures', 30, SKETCH, { held: ['right'] }],
  ])('of %s shows %i frames a second', (_name, rate, game, parts) => {
    const machine = replaying(game, repeat(100, parts));
    run(machine, 1);
    expect(run(machine, 120)).toHaveLength(2 * rate);
  });
});

describe('holding to rewind', () => {
  test('takes back a frame at once, and then runs at the speed of play and ever faster', () => {
    const machine = walked(1000);
    machine.goBack();
    expect(shown(machine)).toMatchObject({ speed: -1, frame: 999 });
    // With g = 1 + 0.65 / 60, n refreshes cover (gⁿ - 1) / (g - 1) frames: 83.9, 244.1 and 549.8.
    const frames = [1, 2, 3].map(() => {
      expect(run(machine, 60)).toEqual([]);
      return machine.playhead.frame;
    });
    expect(frames).toEqual([999 - 83, 999 - 244, 999 - 549]);
    expect(shown(machine)).toMatchObject({ length: 1000, x: 450 });
  });

  test('reaches the start of an hour within half a minute, at no more than 240x', () => {
    const machine = new TimeMachine(roundOf(WALK, repeat(216_000)), 'opened');
    machine.goBack();
    run(machine, 30 * 60);
    expect(shown(machine)).toMatchObject({ frame: 0, speed: -240 });
  });

  test('stops at frame 0, where nothing runs, and letting go plays on', () => {
    const machine = walked(10);
    machine.goBack();
    run(machine, 60);
    expect([machine.playhead.frame, machine.moving]).toEqual([0, false]);
    machine.letGo();
    run(machine, 1);
    expect(shown(machine)).toEqual({ mode: 'recording', speed: 1, frame: 1, length: 1, x: 0 });
  });

  test('live play then eases from a fifth of its speed to all of it in half a second', () => {
    const machine = walked(10);
    machine.goBack();
    machine.letGo();
    const played = [10, 20, 30].map((refreshes) => run(machine, refreshes).length);
    // 0.2 + 0.8 n / 30 frames in the nth refresh make 3.2 in ten, and 17.6 in thirty.
    expect(played).toEqual([4, 14, 30]);
  });

  test('is not restarted by the key repeating', () => {
    const machine = walked(200);
    machine.goBack();
    run(machine, 60);
    const before = shown(machine);
    machine.goBack();
    expect(shown(machine)).toEqual(before);
  });

  test('leads out of a game over, and back into live play with no countdown', () => {
    const machine = walked(50, 20);
    machine.goBack();
    run(machine, 4);
    machine.input.press('key', 'left');
    machine.letGo();
    run(machine, 1);
    expect(shown(machine)).toEqual({ mode: 'recording', speed: 1, frame: 16, length: 16, x: 14 });
  });

  test('from a pause ends in a pause', () => {
    const machine = walked(20);
    machine.pause();
    machine.goBack();
    run(machine, 4);
    machine.letGo();
    run(machine, 4);
    expect(shown(machine)).toEqual({ mode: 'recording', speed: 0, frame: 15, length: 20, x: 15 });
  });

  test('in a replay carries on replaying, at its speed', () => {
    const machine = replaying(WALK, repeat(100));
    shift(machine, 1);
    run(machine, 10);
    machine.goBack();
    run(machine, 4);
    machine.letGo();
    run(machine, 3);
    expect(shown(machine)).toMatchObject({ mode: 'replaying', speed: 2, frame: 21, length: 100 });
  });

  test('that a pause cut short stays paused on letting go', () => {
    const machine = walked(20);
    machine.goBack();
    machine.pause();
    machine.letGo();
    expect(machine.transport.speed).toBe(0);
  });

  test('does not disturb a round that has not begun', () => {
    const machine = new TimeMachine(roundOf(WALK), 'on-press');
    machine.goBack();
    machine.letGo();
    expect(machine.wait).toEqual({ until: 'on-press' });
  });
});
