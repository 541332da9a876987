import { describe, expect, test } from 'vitest';
import { Line } from '../../../shared/engine/history/line';
import { Playhead } from '../../../shared/engine/playback/playhead';
import { input, repeat } from '../../players/player';
import { roundOf, WALK } from './toys';

const RIGHT = { held: ['right'] };

/** A line to the right, and a way to ask how many steps an action simulates. */
function metered(frames) {
  let steps = 0;
  const game = { ...WALK, step: (...args) => (steps++, WALK.step(...args)) };
  function cost(action) {
    steps = 0;
    action();
    return steps;
  }
  return { line: Line.begin(game, 1).play(repeat(frames, RIGHT)), cost };
}

test('a game is told what changed since the frame before', () => {
  const pointer = { x: 0, y: -3 };
  const { line } = roundOf(WALK, [
    input({ pointer, held: ['press', 'left'] }),
    input({ pointer, held: ['press', 'right'], once: 'groan' }),
    input(),
  ]);
  const none = { pointer: null, held: [], once: null, pressed: [], released: [] };
  expect([0, 1, 2, 3].map((frame) => line.controlsAt(frame))).toEqual([
    { ...none, pointerMoved: false },
    { ...none, pointer, held: ['left', 'press'], pressed: ['left', 'press'], pointerMoved: true },
    {
      pointer,
      held: ['right', 'press'],
      once: 'groan',
      pressed: ['right'],
      released: ['left'],
      pointerMoved: false,
    },
    { ...none, released: ['right', 'press'], pointerMoved: true },
  ]);
});

test.each([
  [-32_767, -32_767],
  [32_767, 32_767],
  [0, 0],
  [-1, 1],
])('the pointer %i,%i survives packing', (x, y) => {
  const { line } = roundOf(WALK, [input({ pointer: { x, y } })]);
  expect(line.controlsAt(1).pointer).toEqual({ x, y });
});

test('an action that the game lacks cannot be recorded', () => {
  expect(() => roundOf(WALK, [input({ held: ['cheer'] })])).toThrow('no such action of Walk');
});

test('playing on from the past leaves the first line as it was', () => {
  const first = roundOf(WALK, repeat(300, RIGHT)).line;
  const second = first.take(130).play(repeat(200, { held: ['left'] }));
  const xs = (line) => [120, 130, 131, 240, 300].map((frame) => line.frameAt(frame).state.x);
  expect(xs(first)).toEqual([120, 130, 131, 240, 300]);
  expect(xs(second)).toEqual([120, 130, 129, 20, -40]);
});

test('inputs after the end are left out', () => {
  const { line } = roundOf(WALK, repeat(9, RIGHT), 4);
  expect([line.play(repeat(3)).length, line.status]).toEqual([4, { score: 4, over: true }]);
});

test('a round ends after twelve hours', () => {
  const almost = roundOf(WALK).line.extend(new Int32Array(2 * 2_591_999));
  const full = almost.play(repeat(5));
  expect([almost.status.over, full.status.over, full.length]).toEqual([false, true, 2_592_000]);
});

describe('the cost of', () => {
  test('a seek does not depend on the length of the round', () => {
    const { line, cost } = metered(50_000);
    const playhead = new Playhead(line);
    for (const frame of [49_919, 119, 24_119]) {
      playhead.seek(frame);
      expect(cost(() => playhead.scene())).toBe(119);
    }
  });

  test('going back is about one step a frame', () => {
    const { line, cost } = metered(1200);
    const playhead = new Playhead(line);
    const steps = cost(() => {
      for (let frame = 1200; frame >= 0; frame--) {
        playhead.seek(frame);
        expect(playhead.scene().state.x).toBe(frame);
      }
    });
    expect(steps).toBe(10 * 119);
  });

  test('live play is one step a frame', () => {
    const { line, cost } = metered(0);
    const playhead = new Playhead(line);
    const steps = cost(() => {
      for (let frame = 0; frame < 500; frame++) {
        playhead.follow(playhead.line.play([input()]), frame);
        playhead.seek(frame + 1);
        playhead.scene();
      }
    });
    expect(steps).toBe(500);
  });
});

test('a scene has the events of the last 90 frames, with their ages, and the states before', () => {
  const cheers = repeat(200, RIGHT).map((each, index) =>
    [40, 41, 130, 131].includes(index + 1) ? { ...each, once: 'cheer' } : each,
  );
  const playhead = new Playhead(roundOf(WALK, cheers).line);
  playhead.seek(130);
  const scene = playhead.scene(0.5);
  expect(scene).toMatchObject({
    frame: 130,
    state: { x: 130 },
    previous: { x: 129 },
    seconds: 129.5 / 60,
    events: [
      { frame: 41, age: 89.5 / 60 },
      { frame: 130, age: 0.5 / 60 },
    ],
  });
  expect([scene.past(90).x, scene.past(999).x]).toEqual([40, 0]);
});
