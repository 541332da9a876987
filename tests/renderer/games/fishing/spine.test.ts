import { expect, test } from 'vitest';
import { bendSpine } from '../../../../renderer/games/fishing/fish/spine';

const BREED = { length: 100, height: 50 };
const BEATS = Array.from({ length: 32 }, (_, index) => (index * Math.PI) / 16);

test('a fish at rest fills its extent from nose to tail', () => {
  const joints = bendSpine(BREED, { beat: 0, effort: 0, turn: 1 });
  expect([joints[0].x, joints.at(-1).x]).toEqual([expect.closeTo(50), expect.closeTo(-50)]);
});

test('the tail swings, but no beat or turn takes it out of the extent that the rules use', () => {
  const poses = BEATS.flatMap((beat) =>
    [0, 0.2, 0.4, 0.5, 0.6, 0.8, 1].map((turn) => ({ beat, effort: 1, turn })),
  );
  const joints = poses.flatMap((pose) => bendSpine(BREED, pose));
  expect(Math.max(...joints.map(({ x }) => Math.abs(x)))).toBeLessThanOrEqual(50.000001);
  // The tail reaches 19 either side of the spine, which leaves 6 of the 25.
  const swing = Math.max(...joints.map(({ y }) => Math.abs(y)));
  expect(swing).toBeGreaterThan(5);
  expect(swing).toBeLessThanOrEqual(6);
});
