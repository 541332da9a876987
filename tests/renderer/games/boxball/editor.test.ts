import { expect, test } from 'vitest';
import { boxInTest } from '../../../../renderer/games/boxball/editor/drawing';
import { viewOf } from '../../../../renderer/games/catalogue';
import { inMemory } from '../../memory-platform';
import { BOXBALL_EDITOR as editor } from '../../../../renderer/games/boxball/editor/editor';
import { Author } from '../author';

const plank = (x1, y1, x2, y2) => ({ from: { x: x1, y: y1 }, to: { x: x2, y: y2 } });
const WIND = { top: 200, bottom: 260, strength: 100 };

test('a peg is placed and dragged in fives, or with Shift in ones', () => {
  const author = new Author(editor).pick('Drum').click([102, 248]);
  expect(author.level.pegs).toEqual([{ kind: 'drum', x: 100, y: 250 }]);
  author
    .drag([
      [110, 250],
      [132, 250],
    ])
    .drag(
      [
        [120, 250],
        [120, 262],
      ],
      { shift: true },
    );
  expect(author.press('Alt+Left').level.pegs).toEqual([{ kind: 'drum', x: 119, y: 262 }]);
});

test('selecting a part is no edit, and the right button removes it', () => {
  const author = new Author(editor, { pegs: [{ kind: 'pin', x: 101, y: 203 }] });
  const { level } = author;
  expect(
    author.drag([
      [100, 200],
      [102, 201],
    ]).level,
  ).toBe(level);
  expect(author.click([100, 200], { erases: true }).level.pegs).toEqual([]);
});

test('a plank is drawn, stops whole at a wall, and its ends never meet', () => {
  const author = new Author(editor).pick('Plank').drag([
    [100, 200],
    [200, 240],
  ]);
  author.drag([
    [150, 220],
    [0, 220],
  ]);
  expect(author.level.planks).toEqual([plank(0, 200, 100, 240)]);
  author
    .drag([
      [100, 240],
      [100, 300],
    ])
    .drag([
      [100, 300],
      [0, 205],
    ]);
  expect(author.level.planks).toEqual([plank(0, 200, 100, 300)]);
});

test('eighteen turns stand a level plank on end, about its middle', () => {
  const author = new Author(editor, { planks: [plank(150, 250, 250, 250)] });
  const [{ from, to }] = author.pick('Next part', ...Array(18).fill('Turn right')).level.planks;
  const offsets = [from.x - 200, from.y - 200, to.x - 200, to.y - 300];
  expect(Math.max(...offsets.map(Math.abs))).toBeLessThan(1);
});

test('a wind blows the way that it was drawn, and its handles set its strength and edges', () => {
  const author = new Author(editor).pick('Wind').drag([
    [300, 260],
    [200, 200],
  ]);
  expect(author.level.winds).toEqual([{ top: 200, bottom: 260, strength: -120 }]);
  author
    .drag([
      [152, 230],
      [400, 230],
    ])
    .drag([
      [50, 200],
      [50, 400],
    ]);
  expect(author.set('Gusts', 6).level.winds).toEqual([
    { top: 240, bottom: 260, strength: 400, gustSeconds: 6 },
  ]);
});

test('a peg goes inside a wind, which is moved by its tab', () => {
  const author = new Author(editor, { winds: [WIND] }).click([200, 230]);
  author.drag([
    [10, 230],
    [90, 400],
  ]);
  expect(author.level.pegs).toHaveLength(1);
  expect(author.level.winds).toEqual([{ ...WIND, top: 340, bottom: 400 }]);
});

test("the box's run is dragged by its ends, stays long enough, and replaces any spots", () => {
  const author = new Author(editor, { rail: { from: 0, to: 400, speed: 0, spots: [60, 300] } });
  author
    .drag([
      [8, 380],
      [108, 380],
    ])
    .drag([
      [392, 380],
      [0, 380],
    ])
    .set('Box speed', 40);
  expect(author.level.rail).toEqual({ from: 100, to: 260, speed: 40 });
});

test('a peg swings, rides a wheel, and stands still again', () => {
  const author = new Author(editor).click([200, 250]).set('Motion', 'wheel').set('Reach', 60);
  expect(author.pick('Turn left').level.pegs[0].orbit).toEqual({
    radiusX: 60,
    radiusY: 60,
    seconds: 4,
    phase: 23 / 24,
  });
  expect(author.set('Motion', 'swing').level.pegs[0].orbit.radiusY).toBe(0);
  expect(author.set('Motion', 'still').level.pegs).toEqual([{ kind: 'coconut', x: 200, y: 250 }]);
});

test('above the line a click hangs a trial ball, and the fall follows the parts', () => {
  const author = new Author(editor);
  const { level } = author;
  const landing = () => Number(editor.describe(author.draft, { x: 100, y: 90 }).split('at ')[1]);
  expect(author.click([100, 90]).draft).toMatchObject({ level, ui: { trial: { x: 100, y: 90 } } });
  expect(landing()).toBe(100);
  author.pick('Plank').drag([
    [50, 200],
    [250, 300],
  ]);
  expect(landing()).toBeGreaterThan(250);
});

test('a ninth wind is not added', () => {
  const author = new Author(editor, { winds: Array(8).fill(WIND) }).pick('Wind').click([200, 330]);
  expect(author.level.winds).toHaveLength(8);
  expect(editor.instructions(author.draft)).toMatch(/^This level has no room/);
});

test('a test begins with the box where the editor draws it', () => {
  const app = inMemory();
  const view = viewOf({ game: 'boxball', mode: 'custom', rules: 1 });
  const centres = view.game.levels.builtIn.map((level) => {
    app.starter.start(view, {}, [level], 'test');
    const { box } = app.host.current.machine.playhead.step.state;
    expect(box).toEqual(boxInTest(level.rail));
    return box.centre;
  });
  expect(centres[0]).toBe(200);
});
