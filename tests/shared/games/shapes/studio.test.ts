import { describe, expect, test } from 'vitest';
import { CommandStack } from '../../../../shared/engine/playback/command-stack';
import { Line } from '../../../../shared/engine/history/line';
import { Playhead } from '../../../../shared/engine/playback/playhead';
import { STUDIO } from '../../../../shared/games/shapes/studio';
import { input, masher, playRound, repeat } from '../../../players/player';
import { drag, hold, once } from './gestures';

const lineOf = (...inputs) => Line.begin(STUDIO, 1).play(inputs.flat());
const play = (...inputs) => STUDIO.describe(lineOf(...inputs).end.state);
const shapeAfter = (...inputs) => play(...inputs).shapes[0];
const click = (x, y) => drag([x, y]);
const deselect = click(5, 5);

describe('the grid', () => {
  test('is 20 by 20, and starts empty', () => {
    expect(play()).toEqual({
      field: { width: 600, height: 600 },
      grid: Array(20).fill('....................'),
      shapes: [],
      selected: null,
    });
  });

  test('fill toggles the square under the pointer', () => {
    const { grid } = play(once('fill', [0, 0]), once('fill', [95, 59]), once('fill', [599, 599]));
    expect(grid[0]).toBe('#...................');
    expect(grid[1]).toBe('...#................');
    expect(grid[19]).toBe('...................#');
    expect(play(once('fill', [95, 59]), once('fill', [90, 30]))).toEqual(play());
  });

  test('fill does nothing off the grid, or with no pointer', () => {
    expect(play(once('fill'), once('fill', [600, 10]), once('fill', [10, -1]))).toEqual(play());
  });
});

describe('the collection', () => {
  test('holds all five kinds, and selects each as it is added', () => {
    const kinds = ['square', 'rectangle', 'circle', 'triangle', 'pie'];
    const { shapes, selected } = play(...kinds.map((kind) => once(kind)));
    expect(selected).toBe(4);
    expect(shapes).toEqual([
      { kind: 'square', x: 300, y: 300, rotation: 0, width: 120, height: 120 },
      { kind: 'rectangle', x: 330, y: 330, rotation: 0, width: 180, height: 120 },
      { kind: 'circle', x: 360, y: 360, rotation: 0, width: 120, height: 120 },
      { kind: 'triangle', x: 390, y: 390, rotation: 0, width: 120, height: 120 },
      { kind: 'pie', x: 420, y: 420, rotation: 0, width: 120, height: 120 },
    ]);
  });

  test('a shape is added under the pointer, if that is on the grid', () => {
    expect(shapeAfter(once('pie', [80, 90]))).toMatchObject({ x: 80, y: 90 });
    expect(shapeAfter(once('pie', [-80, 90]))).toMatchObject({ x: 300, y: 300 });
  });

  test('next goes round the shapes, and delete removes the selected one', () => {
    const three = [once('square'), once('circle'), once('pie')];
    expect(play(three, once('next')).selected).toBe(0);
    const after = play(three, once('next'), once('next'), once('delete'), once('delete'));
    expect(after.shapes.map(({ kind }) => kind)).toEqual(['square', 'pie']);
    expect(after.selected).toBe(null);
  });

  test('with no shapes, no action does anything', () => {
    expect(play(once('next'), once('delete'), hold('grow', 2), drag([9, 9], [90, 90]))).toEqual(
      play(),
    );
  });

  test('stops at 500 shapes, and has room again after a delete', () => {
    const full = repeat(500, { once: 'square' });
    expect(play(full).shapes).toHaveLength(500);
    expect(play(full, once('pie'))).toEqual(play(full));
    expect(lineOf(full, once('pie')).end.events).toMatchObject([{ type: 'full' }]);
    expect(play(full, once('delete'), once('pie')).shapes[499].kind).toBe('pie');
  });
});

describe('picking follows the true outline', () => {
  const picked = (setUp, x, y) => play(setUp, deselect, click(x, y)).selected;

  test('of a turned triangle', () => {
    // It points right: its corners are (360, 300), (240, 360) and (240, 240).
    const turned = [once('triangle'), ...hold('turn-right', 30)];
    expect(picked(turned, 340, 345)).toBe(null);
    expect(picked(turned, 340, 300)).toBe(0);
    expect(picked(turned, 250, 255)).toBe(0);
  });

  test('of a pie: neither its gap nor the corners of its box', () => {
    expect(picked([once('pie')], 325, 275)).toBe(null);
    expect(picked([once('pie')], 250, 350)).toBe(null);
    expect(picked([once('pie')], 325, 325)).toBe(0);
    expect(picked([once('pie'), ...hold('turn-right', 30)], 325, 325)).toBe(null);
  });

  test('and takes the frontmost shape, or the one that shows through its gap', () => {
    const stacked = [once('square', [300, 300]), once('pie', [300, 300])];
    expect(picked(stacked, 280, 320)).toBe(1);
    expect(picked(stacked, 320, 280)).toBe(0);
  });
});

describe('the mouse', () => {
  const rectangle = once('rectangle');

  test('selects and moves a shape in one drag, without a jump to the pointer', () => {
    const moved = shapeAfter(rectangle, deselect, drag([320, 310], [400, 200], [120, 110]));
    expect(moved).toMatchObject({ x: 100, y: 100, width: 180, height: 120 });
  });

  test('cannot drag a shape out of reach', () => {
    expect(shapeAfter(rectangle, drag([300, 300], [9000, -9000]))).toMatchObject({ x: 600, y: 0 });
  });

  test('resizes about the centre, by a corner or a side', () => {
    expect(shapeAfter(rectangle, drag([390, 360], [400, 380]))).toMatchObject({
      x: 300,
      width: 200,
      height: 160,
    });
    expect(shapeAfter(rectangle, drag([210, 300], [230, 100]))).toMatchObject({
      width: 140,
      height: 120,
    });
    expect(shapeAfter(once('circle'), drag([360, 360], [390, 370]))).toMatchObject({
      width: 160,
      height: 160,
    });
  });

  test('turns by the knob, and the handles turn too', () => {
    const turn = drag([300, 204], [500, 300]);
    expect(shapeAfter(rectangle, turn).rotation).toBe(90);
    expect(shapeAfter(rectangle, drag([300, 204], [100, 300])).rotation).toBe(270);
    expect(shapeAfter(rectangle, turn, drag([300, 390], [300, 400]))).toMatchObject({
      width: 200,
      height: 120,
    });
  });

  test('finds the knob under a shape whose top is off the field', () => {
    expect(shapeAfter(once('square', [300, 30]), drag([300, 126], [200, 30])).rotation).toBe(90);
  });

  test('resizing through zero stops at the least size, and comes back', () => {
    const least = { x: 300, y: 300, rotation: 0, width: 12, height: 12 };
    expect(shapeAfter(rectangle, drag([390, 360], [300, 300]))).toMatchObject(least);
    expect(shapeAfter(rectangle, drag([390, 360], [50, 50]))).toMatchObject(least);
    expect(shapeAfter(rectangle, drag([390, 360], [50, 50], [390, 360]))).toEqual(
      shapeAfter(rectangle),
    );
  });

  test('still moves the smallest shape, though its handles crowd it', () => {
    const tiny = [once('square'), ...hold('shrink', 50)];
    expect(shapeAfter(tiny, drag([301, 301], [101, 101]))).toMatchObject({ x: 100, width: 12 });
  });

  test('a shape deleted in mid-drag hands the drag to no other', () => {
    const [press, ...rest] = drag([100, 100], [200, 200]);
    const deletion = input({ pointer: press.pointer, held: ['press'], once: 'delete' });
    const { shapes } = play(rectangle, once('pie', [100, 100]), press, deletion, rest);
    expect(shapes).toEqual(play(rectangle).shapes);
  });

  test('a whole drag is undone in one step, and redone in one', () => {
    const playhead = new Playhead(
      lineOf(rectangle, drag([300, 300], [310, 320], [350, 340], [400, 450])),
    );
    playhead.seek(playhead.line.length);
    const commands = new CommandStack(playhead);
    const shape = () => STUDIO.describe(playhead.line.frameAt(playhead.frame).state).shapes[0];
    commands.undo();
    expect([playhead.frame, shape().x, shape().y]).toEqual([1, 300, 300]);
    commands.redo();
    expect([playhead.frame, shape().x, shape().y]).toEqual([6, 400, 450]);
  });
});

describe('the keyboard', () => {
  test.each([
    ['left', { x: 282 }],
    ['right', { x: 318 }],
    ['up', { y: 282 }],
    ['down', { y: 318 }],
    ['grow', { width: 192, height: 128 }],
    ['shrink', { width: 168, height: 112 }],
    ['wider', { width: 192 }],
    ['narrower', { width: 168 }],
    ['turn-right', { rotation: 9 }],
    ['turn-left', { rotation: 351 }],
  ])('three frames of %s give %o', (action, changes) => {
    const before = shapeAfter(once('rectangle'));
    expect(shapeAfter(once('rectangle'), hold(action, 3))).toEqual({
      ...before,
      ...Object.fromEntries(
        Object.entries(changes).map(([name, to]) => [name, expect.closeTo(to, 9)]),
      ),
    });
  });

  test('shrinking through zero stops at the least size, in proportion', () => {
    const { width, height } = shapeAfter(once('rectangle'), hold('shrink', 200));
    expect([width, height]).toEqual([expect.closeTo(18, 9), expect.closeTo(12, 9)]);
    expect(shapeAfter(once('triangle'), hold('narrower', 200))).toMatchObject({
      width: 12,
      height: 120,
    });
  });
});

test('under any inputs, every shape keeps its centre on the field and a size within the limits', () => {
  const within = (value, low, high) => value >= low && value <= high;
  const sound = ({ x, y, rotation, width, height, keepsProportions }) =>
    [x, y].every((value) => within(value, 0, 600)) &&
    [width, height].every((value) => within(value, 12, 600)) &&
    within(rotation, 0, 359) &&
    (!keepsProportions || width === height);
  for (const seed of [1, 2, 3]) {
    const { all } = playRound(STUDIO, seed, masher, { frames: 4000 }).end.state.shapes;
    expect(all.length).toBeGreaterThan(400);
    expect(all.filter((shape) => !sound(shape))).toEqual([]);
  }
});
