import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { level } from '../../../shared/games/breakout/level';
import { CUSTOM_MODES, customModeOf } from '../../../shared/levels/custom-modes';
import { levelKey } from '../../../shared/levels/level-key';
import { levelKindOf } from '../../../shared/levels/level-kind';
import { clearOf, entryOf, withLevel } from '../../../shared/levels/pack';
import { parsePack } from '../../../shared/levels/parse-pack';
import { writePack } from '../../../shared/levels/write-pack';
import { idler, input, playRound } from '../../players/player';
import { goldenPackPath } from '../../recording/packs';
import { packWith, playClear, refusalFrom, wall } from './level-files';

const POD = '<start x="7" y="4"/><pod x="10" y="5" direction="SW"/>';
const provenBy = (moves) =>
  `<level name="Two">${POD}<clear rules="1" seed="7" player="Al"><span>${moves}</span></clear></level>`;

// A player's bests are stored under these, so they never change.
const KEYS = {
  breakout: '5680ecfe690b4476',
  'pod-chase': 'ad7bd481b977d3c1',
  'pod-chase-echo-custom': '453ce1dc1fb6a8ca',
  boxball: '02bcbeecb97f0a04',
  shapes: '08cbc6f00d1e26a2',
};

describe.each(CUSTOM_MODES.map((mode) => [levelKindOf(mode.id), mode]))('%s', (game, mode) => {
  test('its golden pack opens, is proven, keeps its key and is written as it was', () => {
    const xml = readFileSync(goldenPackPath(mode), 'utf8');
    const { pack, refusals } = parsePack(xml, 'golden.rewindpack');
    expect(refusals).toEqual([]);
    expect(pack.entries.map((entry) => playClear(game, entry)?.status.over)).toEqual([
      true,
      undefined,
    ]);
    expect(levelKey(game, pack.entries[0].level)).toBe(`${game}-${KEYS[game]}`);
    expect(writePack(pack)).toBe(xml);
  });

  test('a round that has not cleared its level is no proof', () => {
    const line = playRound(mode, 1, idler, { frames: 4000, content: [mode.levels.sample] });
    expect(clearOf({ line, player: '' })).toBe(null);
  });

  test('different levels have different keys', () => {
    const { builtIn } = mode.levels;
    expect(new Set(builtIn.map((each) => levelKey(game, each))).size).toBe(builtIn.length);
  });
});

test('a clear is believed only if playing it clears the level', () => {
  const { pack } = parsePack(packWith('pod-chase', provenBy('E S'), provenBy('E N')), 'a');
  expect(pack.entries.map((entry) => playClear('pod-chase', entry)?.status.score)).toEqual([
    1000,
    undefined,
  ]);
});

test('moving on is no proof', () => {
  const moveOn = () => () => input({ once: 'move-on' });
  const line = playRound(customModeOf('breakout'), 1, moveOn, { content: [level('A', '#####')] });
  expect([line.status.over, clearOf({ line, player: '' })]).toEqual([true, null]);
});

test('only an edit that changes play voids the proof', () => {
  const before = level('A', 'rrRR#');
  const entry = { ...entryOf(before), clear: 'the clear' };
  const clearAfter = (changes) => withLevel('breakout', entry, { ...before, ...changes }).clear;
  expect(clearAfter({ name: 'B', author: 'Al', rows: ['gbGB#'] })).toBe('the clear');
  expect(clearAfter({ rows: ['rrrR#'] })).toBe(null);
  expect(clearAfter({ drops: [{ column: 0, row: 0, drop: 'net' }] })).toBe(null);
});

test('a bad level is left out and named, and a bad clear costs only itself', () => {
  const file = packWith(
    'pod-chase',
    provenBy('E S'),
    '<level name="Lost"/>',
    provenBy('jump'),
    provenBy('E*108001'),
  );
  const { pack, refusals } = parsePack(file, 'mine.rewindpack');
  expect(pack.entries.map(({ clear }) => clear?.player)).toEqual(['Al', undefined, undefined]);
  expect(refusals).toEqual([
    'mine.rewindpack, line 3: Level 2, "Lost": There is no <start>.',
    expect.stringMatching(/^mine.rewindpack, line 4: Level 3, "Two": "jump" is not/),
    expect.stringMatching(/^mine.rewindpack, line 5: Level 4, "Two": .* limit of 30 minutes/),
  ]);
});

test('only the first twenty faults are spelt out', () => {
  const { refusals } = parsePack(packWith('breakout', ...Array(25).fill(wall('A', 'x'))), 'a');
  expect([refusals.length, refusals.at(-1)]).toEqual([21, 'a: and 5 more faults.']);
});

test('a pack past a limit, or from a newer version, is neither read nor written', () => {
  const refusalOf = (xml) => refusalFrom(() => parsePack(xml, 'a'));
  const limit = 'The file has more than the limit of 2,000 levels.';
  expect(refusalOf(packWith('breakout', ...Array(2001).fill('<level/>')))).toBe(
    `a, line 2002: ${limit}`,
  );
  expect(refusalOf(packWith('breakout').replace('"1"', '"3"'))).toMatch(/needs a newer version/);
  expect(refusalOf(packWith('fishing'))).toMatch(
    /"fishing" is an unknown game \(expected breakout,/,
  );
  const entries = Array(2001).fill(entryOf(level('A', 'rrrrr')));
  expect(() => writePack({ kind: 'breakout', name: 'A', entries })).toThrow(limit);
});
