import { expect, test, vi } from 'vitest';
import { POD_CHASE_EDITOR as editor } from '../../../../renderer/games/pod-chase/editor/editor';
import { knownRoute } from '../../../../shared/games/pod-chase/solver';
import { Author } from '../author';

const on = (x, y) => [70 + 60 * x, 562 - 60 * y];
const POD = { x: 10, y: 5, direction: 'SW' };

test('a click adds a pod, and a drag from an empty square aims it', () => {
  const author = new Author(editor).pick('Pod flying down and right').click(on(0, 0));
  author.drag([on(14, 8), on(12, 6)]).drag([on(3, 3), on(3, 5)]);
  expect(author.level.pods).toEqual([
    { x: 0, y: 0, direction: 'SE' },
    { x: 14, y: 8, direction: 'SW' },
    { x: 3, y: 3, direction: 'NE' },
  ]);
});

test('a click turns a pod, a drag moves it, and a drag that comes back changes nothing', () => {
  const author = new Author(editor, { pods: [POD] }).click(on(10, 5)).drag([on(10, 5), [0, 0]]);
  const { level } = author;
  expect(level.pods).toEqual([{ x: 0, y: 8, direction: 'NW' }]);
  expect(author.drag([on(0, 8), on(3, 3), on(0, 8)]).level).toBe(level);
});

test('the start is dragged or placed, and is never erased', () => {
  const author = new Author(editor, { pods: [POD] }).drag([on(7, 4), on(1, 2)]);
  expect(author.level.start).toEqual({ x: 1, y: 2 });
  author.pick('Start').click(on(9, 5));
  author.drag([on(9, 5), on(10, 5)], { erases: true });
  expect(author.level).toMatchObject({ start: { x: 9, y: 5 }, pods: [] });
});

test('Shift stacks pods, and a ninth is not added', () => {
  const author = new Author(editor);
  for (let count = 0; count < 9; count++) author.click(on(2, 2), { shift: true });
  expect(author.level.pods).toHaveLength(8);
  expect(editor.instructions(author.draft)).toMatch(/^No more pods fit/);
});

test('a review gives the par, and breathes after each turn of the search', async () => {
  // After two turns the pod is on 8, 3: two steps from the start.
  const { level } = new Author(editor, { pods: [POD] });
  const breathe = vi.fn(async () => {});
  expect(await editor.review(level, breathe)).toEqual({
    findings: [],
    summary: 'This level’s par is 2 turns.',
  });
  expect(breathe).toHaveBeenCalledTimes(2);
  expect(knownRoute(level).toSorted()).toEqual(['E', 'S']);
});

test('a review that is cancelled searches no further', async () => {
  const { level } = new Author(editor, { pods: [POD] });
  await expect(editor.review(level, () => Promise.reject(new Error('Stale')))).rejects.toThrow();
  expect(knownRoute(level)).toBeUndefined();
});

test('a level with no pods has an error and no par', async () => {
  expect(await editor.review(new Author(editor).level, async () => {})).toMatchObject({
    findings: [{ severity: 'error', message: 'There are no pods to catch.' }],
    summary: '',
  });
});
