import { expect, test } from 'vitest';
import { checksumOf } from '../../../shared/engine/history/checksum';
import { FRAME_LIMIT, NO_EVENTS } from '../../../shared/engine/game';
import { KEYFRAME_BUDGET_BYTES, Keyframes } from '../../../shared/engine/history/keyframes';
import { Line } from '../../../shared/engine/history/line';
import { Playhead } from '../../../shared/engine/playback/playhead';
import { weigh } from '../../../shared/engine/history/weigh';

const MB = 1024 * 1024;
// Views of one buffer weigh a megabyte each, and cost the test nothing.
const BUFFER = new ArrayBuffer(MB);
const stateAt = (frame) => ({ frame, load: new Uint8Array(BUFFER) });
const stepAt = (frame) => ({ state: stateAt(frame), events: NO_EVENTS });

let steps = 0;
const HEAVY = {
  id: { game: 'heavy', mode: 'classic', rules: 1 },
  pace: 'clock',
  actions: {},
  options: {},
  setup: () => stateAt(0),
  step({ frame }) {
    steps++;
    return { state: stateAt(frame + 1), events: [{ type: 'tick', x: 0, y: 0, mark: 'gain' }] };
  },
  status: () => ({ score: 0, over: false }),
  fingerprint: ({ frame }) => [frame],
};
const idle = (frames) => new Int32Array(2 * frames);

function stepsIn(work) {
  const before = steps;
  work();
  return steps - before;
}

test('a value weighs only what it does not share, and a cycle counts once', () => {
  const shared = Array.from({ length: 1000 }, () => ({ x: 0.5 }));
  expect(weigh({ shared })).toBe(24 + 8 + 24 + 1000 * (8 + 24 + 8 + 8));
  expect(weigh({ shared }, { shared })).toBe(24 + 8);
  const ring = new Map();
  expect(weigh(ring.set('self', ring))).toBe(24 + 8);
});

test('keyframes thin out to stay within their budget', () => {
  let keyframes = Keyframes.from(stepAt(0));
  for (let frame = 120; frame <= 12_000; frame += 120) {
    keyframes = keyframes.offer(frame, stepAt(frame));
    expect(Math.floor(frame / keyframes.interval) * MB).toBeLessThanOrEqual(KEYFRAME_BUDGET_BYTES);
  }
  expect(keyframes.interval).toBe(1920);
  expect(keyframes.before(6000)).toMatchObject({ frame: 5760, step: { state: { frame: 5760 } } });
});

test('keyframes of an ordinary size stay close together for twelve hours', () => {
  const light = () => ({ state: new Uint8Array(BUFFER, 0, 4000), events: NO_EVENTS });
  let keyframes = Keyframes.from(light());
  for (let frame = 120; frame <= FRAME_LIMIT; frame += 120)
    keyframes = keyframes.offer(frame, light());
  expect(keyframes.interval).toBe(120);
});

test('a thinned line has every frame, and can be cut and played on', () => {
  const line = Line.begin(HEAVY, 1).extend(idle(5000)).take(3001).extend(idle(2000));
  for (const frame of [0, 959, 960, 3001, 3840, 5001]) {
    expect(line.frameAt(frame).state.frame).toBe(frame);
    expect(line.checksumAt(frame)).toBe(checksumOf(HEAVY, stateAt(frame)));
  }
});

test('saving a thinned line simulates nothing', () => {
  const line = Line.begin(HEAVY, 1).extend(idle(5000)).take(3001).extend(idle(2000));
  for (const frame of [600, 3000, 3600, 4800]) {
    expect(stepsIn(() => line.checksumAt(frame))).toBe(0);
    expect(line.checksumAt(frame)).toBe(checksumOf(HEAVY, stateAt(frame)));
  }
});

test('a playhead keeps few large states, and plays forwards at a step a frame', () => {
  const playhead = new Playhead(Line.begin(HEAVY, 1).extend(idle(5000)));
  const show = (frame) => {
    playhead.seek(frame);
    expect(playhead.step.state.frame).toBe(frame);
  };
  expect(stepsIn(() => [...Array(101).keys()].forEach(show))).toBe(100);
  expect(stepsIn(() => show(99))).toBe(0);
  expect(stepsIn(() => show(70))).toBe(70);
});

test('a line without history has only its start and its end', () => {
  const line = Line.begin(HEAVY, 1).withoutHistory().extend(idle(1000));
  expect([line.end.state.frame, line.markers.length]).toEqual([1000, 0]);
  expect(stepsIn(() => line.frameAt(999))).toBe(999);
});
