import { expect, test } from 'vitest';
import { BARE_LEVEL } from '../../../shared/games/boxball/level';
import { level } from '../../../shared/games/breakout/level';
import { checkLevel } from '../../../shared/levels/check-level';
import { customModeOf } from '../../../shared/levels/custom-modes';

const told = (game, changes) =>
  checkLevel(game, { ...customModeOf(game).levels.blank, ...changes }).map(
    ({ severity, message }) => `${severity}: ${message}`,
  );

/** The squares of a grid 17 wide that a Breakout level's problems point at, as `column,row`. */
function marked(grid, drops = []) {
  const rows = grid.split(' ').map((row) => row.padEnd(17, '.'));
  const places = checkLevel('breakout', { ...level('A', rows.join(' ')), drops }).flatMap(
    (problem) => problem.places,
  );
  return places.map(({ x, y }) => `${(x - 17) / 46},${(y - 17) / 23}`).join(' ');
}

test.each([
  ['steel seals a brick in', '#r#.r ###', '1,0'],
  ['a corner is no way in', '#r#.r .#.', '1,0'],
  ['but a blast reaches round one', '#r#.r *#.', ''],
  ['a shield cannot be broken from below', '#r#.r #_#', '1,0 1,1'],
  ['a key opens a gate', '#r#.! #=#', ''],
  ['unless it is behind it', '#!#.r #=#', '1,0'],
  ['a gate with no key', 'r.=', '2,0'],
  ['ice seals a brick in', '^r^.r ^%^', '1,0'],
  ['a moving brick with no room', '#~#', '1,0'],
])('Breakout: %s', (_, grid, places) => {
  expect(marked(grid)).toBe(places);
});

test('a fireball that can be reached opens the ice', () => {
  const fireballAt = (column) => [{ column, row: 0, drop: 'fireball' }];
  expect([4, 1].map((column) => marked('^r^.r ^%^', fireballAt(column)))).toEqual(['', '1,0']);
});

test('no built-in Breakout level has any problem', () => {
  const { builtIn } = customModeOf('breakout').levels;
  expect(builtIn.flatMap((each) => checkLevel('breakout', each))).toEqual([]);
});

test("each game's blank level says what it lacks, and can be drawn", () => {
  const games = ['breakout', 'pod-chase', 'boxball', 'shapes'];
  expect(games.map((game) => told(game))).toEqual([
    ['warning: There is nothing to break.'],
    ['error: There are no pods to catch.'],
    [],
    ['error: There are no pieces to fit.'],
  ]);
  for (const mode of games.map(customModeOf)) {
    expect(mode.status(mode.setup(1, {}, [mode.levels.blank])).score).toBe(0);
  }
});

test('what could not be read back from a file is an error', () => {
  expect(told('pod-chase', { pods: [{ x: 3, y: 9, direction: 'NE' }] })).toEqual([
    'error: "y" must be a whole number from 0 to 8, not "9".',
  ]);
  expect(told('boxball', { pegs: [{ kind: 'pin', x: NaN, y: 200 }] })).toEqual([
    'error: "x" must be a number from 0 to 400, not "NaN".',
  ]);
});

test('Pod Chase marks the square of two pods that fly as one', () => {
  const pod = { x: 0, y: 8, direction: 'SE' };
  const twins = { ...customModeOf('pod-chase').levels.blank, pods: [pod, pod] };
  expect(checkLevel('pod-chase', twins)).toMatchObject([
    { message: 'Two pods fly as one.', places: [{ x: 40, y: 52, width: 60, height: 60 }] },
  ]);
});

test('Boxball marks where the box is under a roof, and where a ball is held', () => {
  const plank = (x1, y1, x2, y2) => ({ from: { x: x1, y: y1 }, to: { x: x2, y: y2 } });
  const [roofed] = checkLevel('boxball', { ...BARE_LEVEL, planks: [plank(0, 200, 130, 260)] });
  expect(roofed.message).toBe('A ball can hardly reach the box here.');
  expect(roofed.places.map(({ x }) => x)).toEqual([0, 40]);
  expect(
    told('boxball', { planks: [plank(160, 220, 200, 280), plank(240, 220, 200, 280)] }),
  ).toContain('warning: A ball can get stuck here, until it slips through.');
});

test('Fit marks a piece that runs off the sheet', () => {
  const piece = { kind: 'square', ink: 'red', x: 20, y: 300, rotation: 0, width: 80, height: 80 };
  expect(told('shapes', { pieces: [piece] })).toEqual(['warning: A piece runs off the sheet.']);
});
