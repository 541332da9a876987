import { describe, expect, test } from 'vitest';
import { Circle } from '../../../shared/shapes/circle';
import { Pie } from '../../../shared/shapes/pie';
import { Rectangle } from '../../../shared/shapes/rectangle';
import { Shape } from '../../../shared/shapes/shape';
import { Square } from '../../../shared/shapes/square';
import { Triangle } from '../../../shared/shapes/triangle';

const at = (rotation = 0) => ({ x: 100, y: 100, rotation });
const rounded = (number) => Math.round(number * 100) / 100 + 0;
const boundsOf = (shape) => Object.values(shape.bounds()).map(rounded);
const inside = (shape, ...points) => points.map(([x, y]) => shape.contains({ x, y }));

function traced(shape) {
  const strokes = [];
  const record =
    (name) =>
    (...numbers) =>
      strokes.push([name, ...numbers.map(rounded)].join(' '));
  shape.trace({
    moveTo: record('M'),
    lineTo: record('L'),
    arc: record('A'),
    closePath: record('Z'),
  });
  return strokes.join(' ');
}

test('the five kinds extend Shape, and each stays its kind wherever it is placed', () => {
  const shapes = [
    new Square(at(), 10),
    new Rectangle(at(), 20, 10),
    new Circle(at(), 5),
    new Triangle(at(), 20, 10),
    new Pie(at(), 5),
  ];
  const placement = { x: -3, y: 7.5, rotation: 33, width: 12, height: 12 };
  expect(shapes.map(({ kind }) => kind).join()).toBe('square,rectangle,circle,triangle,pie');
  for (const shape of shapes) {
    expect(shape).toBeInstanceOf(Shape);
    expect(shape.with(placement)).toBeInstanceOf(shape.constructor);
    expect(shape.with(placement)).toMatchObject(placement);
    expect(shape).toMatchObject(at());
  }
});

test('a square stays square whichever side changes; a rectangle changes only that side', () => {
  expect(new Square(at(), 10).with({ height: 30 })).toMatchObject({ width: 30, height: 30 });
  expect(new Square(at(), 10).with({ width: 20 })).toMatchObject({ width: 20, height: 20 });
  expect(new Rectangle(at(), 20, 10).with({ height: 30 })).toMatchObject({ width: 20, height: 30 });
});

describe('contains follows the true outline, edge included', () => {
  test('a square on its point', () => {
    // The half diagonal is 28.28.
    const diamond = new Square(at(45), 40);
    expect(inside(diamond, [128, 100], [129, 100], [115, 115])).toEqual([true, false, false]);
  });

  test('a rectangle on its end', () => {
    const post = new Rectangle(at(90), 80, 20);
    expect(inside(post, [110, 140], [111, 100], [100, 141])).toEqual([true, false, false]);
  });

  test('a circle', () => {
    expect(inside(new Circle(at(), 5), [103, 104], [104, 104])).toEqual([true, false]);
  });

  test('a triangle that points right', () => {
    // Its corners are (130, 100), (70, 120) and (70, 80).
    const arrow = new Triangle(at(90), 40, 60);
    expect(inside(arrow, [130, 100], [100, 110], [70, 80])).toEqual([true, true, true]);
    expect(inside(arrow, [125, 85], [100, 111], [69, 100])).toEqual([false, false, false]);
  });

  test('a pie, whose gap turns with it', () => {
    const quarters = [
      [110, 90],
      [110, 110],
      [90, 110],
      [90, 90],
    ];
    expect(inside(new Pie(at(), 20), ...quarters)).toEqual([false, true, true, true]);
    expect(inside(new Pie(at(90), 20), ...quarters)).toEqual([true, false, true, true]);
    expect(inside(new Pie(at(), 20, 60), ...quarters)).toEqual([false, true, false, false]);
    expect(inside(new Pie(at(), 20), [100, 100], [82, 118])).toEqual([true, false]);
  });
});

test('bounds hug the outline, not the turned box', () => {
  expect(boundsOf(new Square(at(45), 40))).toEqual([71.72, 71.72, 56.57, 56.57]);
  expect(boundsOf(new Rectangle(at(90), 80, 20))).toEqual([90, 60, 20, 80]);
  expect(boundsOf(new Circle(at(45), 5))).toEqual([95, 95, 10, 10]);
  expect(boundsOf(new Triangle(at(90), 40, 60))).toEqual([70, 80, 60, 40]);
  expect(boundsOf(new Pie(at(45), 20))).toEqual([80, 80, 34.14, 40]);
  expect(boundsOf(new Pie(at(), 20, 90))).toEqual([100, 100, 20, 20]);
});

test('each kind traces its outline on a pen', () => {
  expect(traced(new Square(at(), 20))).toBe('M 90 90 L 110 90 L 110 110 L 90 110 Z');
  expect(traced(new Rectangle(at(90), 80, 20))).toBe('M 110 60 L 110 140 L 90 140 L 90 60 Z');
  expect(traced(new Circle(at(), 5))).toBe('M 105 100 A 100 100 5 0 6.28 Z');
  expect(traced(new Triangle(at(90), 40, 60))).toBe('M 130 100 L 70 120 L 70 80 Z');
  expect(traced(new Pie(at(90), 20))).toBe('M 100 100 A 100 100 20 1.57 6.28 Z');
});
