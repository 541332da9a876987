import { describe, expect, test } from 'vitest';
import { TimeMachine } from '../../../shared/engine/playback/time-machine';
import { countOf } from '../../../shared/engine/playback/wait';
import { input, repeat } from '../../players/player';
import { FRAME, HOP, playOn, roundOf, run, shown, tap, WALK, walked } from './toys';

/** Ten frames to the right, being replayed and now at frame 4. */
function watching(lastFrame) {
  const machine = walked(10, lastFrame);
  machine.rewind();
  run(machine, 4);
  return machine;
}

const BOTH_MODES = [
  ['recording', () => walked(4)],
  ['replaying', watching],
];

describe('Pause and Play', () => {
  test.each(BOTH_MODES)('while %s, Pause stops the clock and the scene', (mode, start) => {
    const machine = start();
    machine.pause();
    expect(run(machine, 30)).toEqual([]);
    expect(shown(machine)).toMatchObject({ mode, speed: 0, frame: 4, x: 4 });
    expect([machine.moving, machine.scene().blend]).toEqual([false, 1]);
  });

  test('while recording, play goes on live from the frame shown', () => {
    const machine = walked(10);
    machine.seek(6);
    machine.play();
    machine.skipCountdown();
    expect(run(machine, 2)).toEqual(Array(2).fill({ events: [], live: true, over: false }));
    expect(shown(machine)).toEqual({ mode: 'recording', speed: 1, frame: 8, length: 8, x: 6 });
  });

  test('while recording, a round that is over stays paused', () => {
    const machine = walked(10, 5);
    machine.play();
    expect(run(machine, 200)).toEqual([]);
    expect(shown(machine)).toEqual({ mode: 'recording', speed: 0, frame: 5, length: 5, x: 5 });
  });

  test('while replaying, Play plays on, stops at the last frame, and starts again from there', () => {
    const machine = watching();
    machine.pause();
    machine.play();
    expect(run(machine, 30)).toEqual(Array(6).fill({ events: [], live: false, over: false }));
    expect(shown(machine)).toEqual({ mode: 'replaying', speed: 0, frame: 10, length: 10, x: 10 });
    machine.play();
    expect(shown(machine)).toMatchObject({ speed: 1, frame: 0, x: 0 });
  });

  test('a replay takes no notice of the keys', () => {
    const machine = watching();
    machine.input.press('key', 'left');
    run(machine, 3);
    expect(shown(machine)).toMatchObject({ frame: 7, length: 10, x: 7 });
  });

  test('only the tick that ends the round says so', () => {
    const ticks = run(walked(3, 5), 9);
    expect(ticks.map(({ over }) => over)).toEqual([false, true]);
  });
});

describe.each(BOTH_MODES)('while %s', (mode, start) => {
  test('Undo pauses and goes one frame back, as far as frame 0', () => {
    const machine = start();
    machine.undo();
    run(machine, 5);
    expect(shown(machine)).toMatchObject({ mode, speed: 0, frame: 3, x: 3 });
    for (let press = 0; press < 5; press++) machine.undo();
    expect(shown(machine)).toMatchObject({ frame: 0, x: 0 });
  });

  test('Redo pauses and goes one frame on, as far as the last', () => {
    const machine = start();
    machine.seek(2);
    machine.redo();
    expect(shown(machine)).toMatchObject({ mode, speed: 0, frame: 3, x: 3 });
    for (let press = 0; press < 20; press++) machine.redo();
    expect(machine.playhead.atEnd).toBe(true);
  });

  test('Rewind goes to frame 0 and replays the round, which takes only a pause', () => {
    const machine = start();
    const { round } = machine;
    machine.rewind();
    expect(shown(machine)).toMatchObject({ mode: 'replaying', speed: 1, frame: 0, x: 0 });
    run(machine, 3);
    expect(shown(machine)).toMatchObject({ frame: 3, x: 3 });
    expect(machine.round).toEqual({ ...round, pauses: 1 });
  });

  test('Save has the whole history to write, wherever the playhead is', () => {
    const machine = start();
    machine.seek(1);
    expect(machine.round.line.length).toBe(mode === 'recording' ? 4 : 10);
  });

  test('a seek stays on the line', () => {
    const machine = start();
    machine.seek(-7);
    expect(machine.playhead.frame).toBe(0);
    machine.seek(700);
    expect(machine.playhead.frame).toBe(machine.round.line.length);
  });
});

test.each(['recording', 'replaying'])('while %s, Undo works after game over', (mode) => {
  const machine = mode === 'recording' ? walked(10, 5) : watching(5);
  run(machine, 5);
  expect(machine.playhead.over).toBe(true);
  machine.undo();
  expect(shown(machine)).toMatchObject({ mode, frame: 4, x: 4 });
  expect(machine.playhead.over).toBe(false);
});

describe('Record and Reset', () => {
  test('a new round has its clock at 0 and no history', () => {
    const machine = new TimeMachine(roundOf(WALK), 'at-once');
    expect(shown(machine)).toEqual({ mode: 'recording', speed: 1, frame: 0, length: 0, x: 0 });
    expect(machine.round).toMatchObject({ branches: [], bookmarks: [], rewinds: 0, ranked: true });
    expect(machine.played).toBe(false);
  });

  test('Record takes over at the frame shown', () => {
    const machine = watching();
    machine.input.press('key', 'left');
    playOn(machine, 3);
    expect(shown(machine)).toEqual({ mode: 'recording', speed: 1, frame: 7, length: 7, x: 1 });
  });

  test('Record does nothing on a frame where the round is over', () => {
    const machine = watching(5);
    machine.seek(5);
    machine.takeOver();
    expect(shown(machine)).toMatchObject({ mode: 'replaying', speed: 0 });
  });

  test('Try again takes over three seconds, or three moves, earlier', () => {
    const machine = walked(200, 200);
    machine.tryAgain();
    expect(shown(machine)).toMatchObject({ mode: 'recording', speed: 1, frame: 20 });
    const hops = new TimeMachine(roundOf(HOP, repeat(5, { once: 'E' }), 5), 'opened');
    hops.tryAgain();
    expect(shown(hops)).toMatchObject({ mode: 'recording', speed: 1, frame: 2 });
  });
});

test('Open shows the last frame, paused and replaying', () => {
  const machine = new TimeMachine(roundOf(WALK, repeat(7, { held: ['left'] })), 'opened');
  expect(run(machine, 5)).toEqual([]);
  expect(shown(machine)).toEqual({ mode: 'replaying', speed: 0, frame: 7, length: 7, x: -7 });
});

describe('on going live', () => {
  const dragging = repeat(5, { pointer: { x: 30, y: 40 }, held: ['right', 'press'] });

  test('keys count as held by what the hand does now', () => {
    const machine = new TimeMachine(roundOf(WALK, dragging), 'opened');
    tap(machine, 'cheer');
    tap(machine, 'right');
    machine.input.press('key', 'left');
    playOn(machine, 1);
    expect(machine.round.line.controlsAt(6)).toMatchObject({
      held: ['left'],
      released: ['right', 'press'],
      once: null,
    });
  });

  test.each([
    ['a rewind', (machine) => machine.goBack(), (machine) => machine.letGo()],
    ['a pause', (machine) => machine.pause(), (machine) => playOn(machine, 0)],
    ['watching', (machine) => machine.rewind(), (machine) => playOn(machine, 0)],
  ])('after %s the pointer is where the mouse is now', (_, stop, goOn) => {
    const machine = walked(100);
    stop(machine);
    machine.input.point({ x: 1, y: 2 });
    run(machine, 10);
    goOn(machine);
    run(machine, 1);
    expect(machine.scene().pointer).toEqual({ x: 1, y: 2 });
  });

  test('a mouse that has lain idle since the keys took over does not steer', () => {
    const machine = new TimeMachine(roundOf(WALK, dragging), 'opened');
    machine.input.point({ x: 1, y: 1 });
    machine.input.press('key', 'left');
    playOn(machine, 1);
    expect(machine.scene().pointer).toEqual({ x: 30, y: 40 });
  });
});

describe('the countdown', () => {
  function counting() {
    const machine = walked(10);
    machine.pause();
    machine.play();
    return machine;
  }

  test('shows three, two and one for 0.45 s each, and plays no frame', () => {
    const machine = counting();
    const counts = Array.from({ length: 7 }, () => {
      const count = countOf(machine.wait);
      expect([machine.moving, machine.playhead.frame]).toEqual([true, 10]);
      machine.advance(0.2);
      return count;
    });
    expect(counts).toEqual([3, 3, 3, 2, 2, 1, 1]);
    expect(machine.wait).toBe(null);
  });

  test('is ended by a key, which counts', () => {
    const machine = counting();
    tap(machine, 'left');
    run(machine, 1);
    expect(shown(machine)).toMatchObject({ frame: 11, x: 9 });
  });

  test('is hidden by a pause, and starts again after it', () => {
    const machine = counting();
    machine.advance(1);
    machine.pause();
    expect(machine.wait).toBe(null);
    machine.play();
    expect(countOf(machine.wait)).toBe(3);
  });

  test.each(['continued', 'recovered'])('greets a round that is %s, unless it is over', (entry) => {
    expect(countOf(new TimeMachine(roundOf(WALK, [input()]), entry).wait)).toBe(3);
    expect(new TimeMachine(roundOf(WALK, [input()], 1), entry).transport.speed).toBe(0);
  });

  test('is not needed at input pace', () => {
    expect(new TimeMachine(roundOf(HOP), 'continued').wait).toBe(null);
  });
});

describe('a new round', () => {
  test('that starts on a press waits through moves and pauses, at no cost', () => {
    const machine = new TimeMachine(roundOf(WALK), 'on-press');
    machine.pause();
    machine.play();
    machine.skipCountdown();
    machine.input.point({ x: 5, y: 5 });
    expect([run(machine, 200), machine.moving]).toEqual([[], false]);
    tap(machine, 'press');
    machine.advance(FRAME);
    expect(machine.round.line.controlsAt(1)).toMatchObject({
      pointer: { x: 5, y: 5 },
      pressed: ['press'],
    });
  });

  test('that starts on a move waits for the pointer to be on the field', () => {
    const machine = new TimeMachine(roundOf(WALK), 'on-move');
    machine.input.point({ x: 801, y: 5 });
    expect(run(machine, 3)).toHaveLength(0);
    machine.input.point({ x: 800, y: 5 });
    expect(run(machine, 3)).toHaveLength(3);
  });
});
