import { expect, test } from 'vitest';
import { BREAKOUT_EDITOR as editor } from '../../../../renderer/games/breakout/editor/editor';
import { resize } from '../../../../renderer/games/breakout/editor/grid-edits';
import { cellOf, level } from '../../../../shared/games/breakout/level';
import { boxOf } from '../../../../shared/games/breakout/grid';

const draftOf = (grid, ...labels) =>
  pick({ level: level('Test', grid), ui: editor.initialUi }, ...labels);
const rowsOf = (draft) => draft.level.rows.join(' ');
const BLANK = '..... ..... .....';

function pick(start, ...labels) {
  return labels.reduce(
    (draft, label) =>
      editor
        .palette(draft)
        .flatMap(({ items }) => items)
        .find((item) => item.label === label)
        .apply(draft),
    start,
  );
}

function drag(draft, squares, how = {}) {
  const path = squares.map(([column, row]) => {
    const { x, y } = boxOf({ column, row }, cellOf(draft.level));
    return { x: x + 1, y: y + 1 };
  });
  return editor.drag(draft, {
    from: path[0],
    to: path.at(-1),
    path,
    erases: false,
    shift: false,
    done: true,
    ...how,
  });
}

test.each([
  ['Paint', 'rrrrr ...r. ..r..'],
  ['Line', 'r.... .r... ..r..'],
  ['Box', 'rrr.. rrr.. rrr..'],
])('%s, dragged east and then back south-west', (tool, rows) => {
  expect(
    rowsOf(
      drag(draftOf(BLANK, tool), [
        [0, 0],
        [4, 0],
        [2, 2],
      ]),
    ),
  ).toBe(rows);
});

test('a fill stops at other bricks, and does not leak through a corner', () => {
  expect(rowsOf(drag(draftOf('..#.. .#... #....', 'Fill', 'Gem'), [[0, 0]]))).toBe(
    '$$#.. $#... #....',
  );
});

test('the mirror repeats a stroke, and the right button erases on both sides', () => {
  const painted = drag(draftOf(BLANK, 'Mirror', 'Blue glass', 'Blue tough glass'), [
    [0, 0],
    [1, 0],
  ]);
  expect(rowsOf(painted)).toBe('BB.BB ..... .....');
  expect(rowsOf(drag(painted, [[4, 0]], { erases: true }))).toBe('.B.B. ..... .....');
});

test('a drop goes only in a brick, moves and flips with it, and goes when it is erased', () => {
  const dropped = drag(draftOf('r.... ..... .....', 'Laser'), [
    [0, 0],
    [1, 0],
  ]);
  expect(dropped.level.drops).toEqual([{ column: 0, row: 0, drop: 'laser' }]);
  const flipped = pick(dropped, 'Flip left to right', 'Flip top to bottom');
  expect(flipped.level.drops).toEqual([{ column: 4, row: 2, drop: 'laser' }]);
  expect(drag(pick(flipped, 'Eraser'), [[4, 2]]).level.drops).toEqual([]);
});

test('a selection moves no further than the edge, and with Shift leaves a copy', () => {
  const selected = drag(draftOf('rg... ..... ....#', 'Select'), [
    [0, 0],
    [1, 0],
  ]);
  expect(
    rowsOf(
      drag(selected, [
        [0, 0],
        [4, 1],
      ]),
    ),
  ).toBe('..... ...rg ....#');
  expect(
    rowsOf(
      drag(
        selected,
        [
          [0, 0],
          [0, 2],
        ],
        { shift: true },
      ),
    ),
  ).toBe('rg... ..... rg..#');
  expect(rowsOf(editor.press(selected, 'Delete'))).toBe('..... ..... ....#');
});

test('a gesture that changes nothing gives back the same level, and so is no step of undo', () => {
  const draft = draftOf('r.... ..... .....');
  expect(drag(draft, [[0, 0]]).level).toBe(draft.level);
  expect(drag(draft, [[0, 7]]).level).toBe(draft.level);
});

test('a resized grid keeps its bricks in the middle, and under the ceiling', () => {
  const wall = level('Test', 'r.g.b ..#..');
  expect(resize(wall, 7, 3).rows).toEqual(['.r.g.b.', '...#...', '.......']);
  expect(resize(resize(wall, 7, 3), 5, 1).rows).toEqual(['r.g.b']);
});
