import { describe, expect, test } from 'vitest';
import { beginRound } from '../../../shared/engine/history/round';
import { checkLevel } from '../../../shared/levels/check-level';
import { CUSTOM_MODES, customModeOf } from '../../../shared/levels/custom-modes';
import { levelKindOf } from '../../../shared/levels/level-kind';
import { readSummaryFromEnds } from '../../../shared/replay/read-summary';
import { simulate } from '../../../shared/replay/simulate';
import { toReplay } from '../../../shared/replay/to-replay';
import { writeReplay } from '../../../shared/replay/write-replay';
import { open, refusalOf, sealerWith } from '../replay/files';
import { customReplay, wall } from './level-files';

const TWO = '<level name="Two"><start x="7" y="4"/><pod x="10" y="5" direction="SW"/></level>';

function shown(file) {
  const { line } = simulate(open(file)).round;
  return { ...line.status, ...line.game.describe(line.end.state) };
}

function fileWith(game, content, sealer) {
  const start = { seed: 1, content, player: 'Zoë', recorded: '2026-12-25T10:30:00Z' };
  return writeReplay(toReplay(beginRound(customModeOf(game), start)), sealer);
}

test('bricks are sized to fit the grid', () => {
  const bricksOf = (...rows) => shown(customReplay('breakout', wall('A', ...rows))).bricks;
  expect(bricksOf('....r')).toEqual([{ x: 642.6, y: 17, width: 156.4, height: 40, kind: 'glass' }]);
  const last = bricksOf(...Array(24).fill('R'.repeat(24))).at(-1);
  expect([last.x + last.width, last.y, last.height]).toEqual([expect.closeTo(799), 362, 15]);
});

test('several puzzles are played in order, and par is found by the solver', () => {
  const after = (moves) => shown(customReplay('pod-chase', TWO + TWO, moves));
  expect(after('E S')).toMatchObject({ over: false, puzzle: 1, par: 2, stars: 3, score: 1000 });
  expect(after('E S N')).toMatchObject({ puzzle: 2, turn: 0, player: { x: 7, y: 4 } });
  expect(after('E S N E S')).toMatchObject({ over: true, score: 2000 });
});

describe.each(CUSTOM_MODES.map(({ id, levels }) => [levelKindOf(id), levels]))(
  '%s',
  (game, format) => {
    const levels = [format.sample, ...format.builtIn];

    test('every built-in level passes the checks, and survives a replay', () => {
      const errors = levels.flatMap((level) => checkLevel(game, level));
      expect(errors.filter(({ severity }) => severity === 'error')).toEqual([]);
      expect(checkLevel(game, format.sample)).toEqual([]);
      expect(open(fileWith(game, levels)).definition.content).toEqual(levels);
    });

    test('only a replay that carries a level is in format 2, and its seal covers the level', () => {
      const sealer = sealerWith('key');
      const file = fileWith(game, [{ ...format.sample, name: ' <Zoë\n& "Al"> ' }], sealer);
      expect([file, fileWith(game)].map((xml) => /format="(\d)"/.exec(xml)[1])).toEqual(['2', '1']);
      expect(readSummaryFromEnds(file, file).player).toBe('Zoë');
      expect(open(file, sealer).definition.content[0].name).toBe('<Zoë & "Al">');
      expect(open(file, sealer).owner).not.toBe(null);
      expect(open(file.replace(/(<level name=")/, '$1x'), sealer).owner).toBe(null);
    });
  },
);

const pods = (...parts) => `<level name="A"><start x="0" y="0"/>\n${parts.join('')}</level>`;
const parts = (xml) => `<level name="A">\n${xml}</level>`;

test.each([
  ['breakout', parts('<row>..x..</row>'), 'Row 1 has the sign "x", which is not a brick.'],
  ['breakout', parts('<row>rrrrr</row><row>rrr</row>'), 'Row 2 has 3 squares, and row 1 has 5.'],
  ['breakout', parts('<row>rrrr</row>'), 'Row 1 has 4 squares, and must have 5 to 24.'],
  [
    'breakout',
    parts(`<row>${'r'.repeat(25)}</row>`),
    'Row 1 has 25 squares, and must have 5 to 24.',
  ],
  [
    'breakout',
    parts('<row>rrrrr</row>'.repeat(25)),
    'There are more <row> elements than the limit of 24.',
  ],
  [
    'breakout',
    parts('<row drops="1:net">.rrrr</row>'),
    'The drop "1:net" is on a square that has no brick.',
  ],
  [
    'breakout',
    parts('<row drops="2:cake">.rrrr</row>'),
    'The drop "2:cake" must be a column, a colon and',
  ],
  [
    'pod-chase',
    pods('<pod x="15" y="0" direction="NE"/>'),
    '"x" must be a whole number from 0 to 14, not "15".',
  ],
  [
    'pod-chase',
    pods('<pod x="1" y="0" direction="N"/>'),
    '"N" is an unknown direction (expected NE, NW, SE or SW).',
  ],
  [
    'pod-chase',
    pods('<pod x="1" y="0" direction="ne"/>'.repeat(9)),
    'There are more <pod> elements than the limit of 8.',
  ],
  ['pod-chase', `\n${pods()}`, 'There are no pods to catch.'],
  [
    'boxball',
    parts('<peg kind="pin" x="NaN" y="200"/>'),
    '"x" must be a number from 0 to 400, not "NaN".',
  ],
  [
    'boxball',
    parts('<wind top="1" bottom="9" strength="1e999"/>'),
    '"strength" must be a number from -400',
  ],
  [
    'boxball',
    `\n${parts('<box from="100" to="200"/>')}`,
    'The box’s run must be at least 160 long.',
  ],
  [
    'boxball',
    `\n${parts('<box spots="200 210"/>')}`,
    'The box needs two spots that are 64 or more apart.',
  ],
  ['boxball', `\n${parts('<plank x1="9" y1="9" x2="9" y2="9"/>')}`, 'A plank is too short.'],
  [
    'shapes',
    parts('<piece kind="circle" ink="red" x="9" y="9" width="50" height="60"/>'),
    'A piece of the kind "circle" must be as high',
  ],
  ['shapes', `\n${parts('')}`, 'There are no pieces to fit.'],
])('a %s level is refused by name, level and line: %#', (game, level, cause) => {
  expect(refusalOf(customReplay(game, level))).toContain(
    `match.rewind, line 3: Level 1, "A": ${cause}`,
  );
});

test('a mode with levels of its own is given none, but a format 1 file still opens', () => {
  const file = customReplay('breakout', wall('A', 'rrrrr')).replace('custom', 'arcade');
  expect(refusalOf(file)).toBe('match.rewind, line 2: This mode plays only its own levels.');
  expect(open(file.replace('format="2"', 'format="1"')).definition.content).toBe(undefined);
});
