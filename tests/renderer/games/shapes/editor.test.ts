import { expect, test } from 'vitest';
import { SHAPES_EDITOR as editor } from '../../../../renderer/games/shapes/editor/editor';
import { STUDIO } from '../../../../shared/games/shapes/studio';
import { checkLevel } from '../../../../shared/levels/check-level';
import { input, playRound } from '../../../players/player';
import { Author } from '../author';

const square = (x, ink = 'red') => ({
  kind: 'square',
  ink,
  x,
  y: 300,
  rotation: 0,
  width: 100,
  height: 100,
});
const inks = ({ level }) => level.pieces.map(({ ink }) => ink);

function drawn(kinds) {
  const left = [...kinds];
  return playRound(STUDIO, 1, () => () => input({ once: left.shift() }), {
    frames: kinds.length + 1,
  });
}

test('a drag draws a piece from corner to corner, on the ruling', () => {
  const author = new Author(editor).pick('Blue', 'Rectangle').drag([
    [302, 198],
    [101, 281],
  ]);
  author.pick('Circle').drag([
    [100, 100],
    [140, 200],
  ]);
  expect(author.level.pieces).toEqual([
    { kind: 'rectangle', ink: 'blue', x: 200, y: 240, rotation: 0, width: 200, height: 80 },
    { kind: 'circle', ink: 'blue', x: 150, y: 150, rotation: 0, width: 100, height: 100 },
  ]);
});

test('a piece is moved by its body, resized by a corner and turned by its knob', () => {
  const author = new Author(editor, { pieces: [square(200)] }).drag([
    [200, 300],
    [301, 300],
  ]);
  author
    .drag([
      [350, 350],
      [370, 370],
    ])
    .drag([
      [300, 194],
      [400, 300],
    ]);
  expect(author.level.pieces).toEqual([{ ...square(300), rotation: 90, width: 140, height: 140 }]);
});

test('a piece is coloured, duplicated and reordered, and the selection goes with it', () => {
  const author = new Author(editor, { pieces: [square(100), square(400, 'white')] });
  expect(inks(author.click([100, 300]).pick('Duplicate', 'Green'))).toEqual([
    'red',
    'white',
    'green',
  ]);
  expect(author.level.pieces[2]).toMatchObject({ x: 130, y: 330 });
  expect(inks(author.pick('Send back', 'Send back', 'Pink'))).toEqual(['pink', 'red', 'white']);
  expect(inks(author.pick('Bring forward').press('Delete'))).toEqual(['red', 'white']);
});

test('a hidden piece is reached with Next, and dragged out from under', () => {
  const author = new Author(editor, { pieces: [square(200), square(200, 'blue')] });
  author.pick('Next piece').drag([
    [200, 300],
    [400, 300],
  ]);
  expect(author.level.pieces).toEqual([square(400), square(200, 'blue')]);
});

test('selecting is no edit, nor is erasing bare paper', () => {
  const author = new Author(editor, { pieces: [square(203)] });
  const { level } = author;
  expect(author.click([200, 300]).pick('Red').click([9, 9], { erases: true }).level).toBe(level);
});

test('a full sheet takes no more pieces', () => {
  const author = new Author(editor, { pieces: Array(23).fill(square(200)) });
  author.pick('Next piece', 'Duplicate');
  expect(() => author.pick('Duplicate')).toThrow('disabled');
  expect(() => author.pick('Circle')).toThrow('disabled');
});

test('a Studio drawing becomes a sheet in its own colours', () => {
  const level = editor.adopts.levelOf(drawn(['circle', 'pie']));
  expect(level.pieces).toMatchObject([
    { kind: 'circle', ink: 'red', x: 300, y: 300 },
    { kind: 'pie', ink: 'pink', x: 330, y: 330, sweep: 270 },
  ]);
  expect(checkLevel('shapes', level)).toEqual([]);
});

test('of too many shapes the largest are kept, and a drawing with none is refused', () => {
  const level = editor.adopts.levelOf(drawn([...Array(29).fill('square'), 'rectangle']));
  expect(level.name).toBe('Largest 24 of 30');
  expect(level.pieces.map(({ kind }) => kind)).toEqual([...Array(23).fill('square'), 'rectangle']);
  expect(() => editor.adopts.levelOf(drawn([]))).toThrow('no shapes');
});
