import { expect, test } from 'vitest';
import { placeMarks, spread } from '../../../renderer/play/timeline-places';

test('marks lie at their share of the line, and a bookmark past its end is left out', () => {
  expect(placeMarks([{ mark: 'setback', frame: 50 }], [100, 300], 200)).toEqual([
    { kind: 'setback', percent: 25 },
    { kind: 'bookmark', percent: 50 },
  ]);
});

test('a crowd of marks thins to one in each hundredth, and hides no other kind', () => {
  const gains = Array.from({ length: 10_000 }, (_, frame) => ({ mark: 'gain', frame }));
  const placed = placeMarks([{ mark: 'setback', frame: 5000 }, ...gains], [], 10_000);
  expect(placed).toHaveLength(102);
  expect(placed).toContainEqual({ kind: 'setback', percent: 50 });
});

test('branches that leave at one frame move apart, and stay on the timeline', () => {
  expect(spread([10, 10, 11, 50], 4)).toEqual([10, 14, 18, 50]);
  expect(spread([100, 100, 100], 4)).toEqual([92, 96, 100]);
});
