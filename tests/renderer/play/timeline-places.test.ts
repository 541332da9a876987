import { expect, test } from 'vitest';
import { groupForks, placeMarks } from '../../../renderer/play/timeline/timeline-places';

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

test('branches that leave near one frame share a fork, the best score first', () => {
  const branch = (at, score, length = 900) => ({ at, line: { length, status: { score } } });
  const branches = [branch(500, 0), branch(110, 70), branch(100, 20), branch(290, 70, 950)];
  const groups = groupForks(branches, 1000);
  expect(groups.map(({ percent }) => percent)).toEqual([10, 50]);
  expect(groups[0].branches.map(({ at }) => at)).toEqual([290, 110, 100]);
});
