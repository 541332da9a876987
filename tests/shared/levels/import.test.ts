import { describe, expect, test } from 'vitest';
import { decodeText } from '../../../electron/storage/files/decode-text';
import { decodeLevels } from '../../../shared/levels/decode-levels';
import { readLevels } from '../../../shared/levels/read-levels';
import { kbreakoutSet, lbreakoutLevel, refusalFrom } from './level-files';

const firstOf = (text) => readLevels(text, 'Set').pack.entries[0];

describe('LBreakout', () => {
  const ONE = lbreakoutLevel({ bricks: ['defghijkFK', 'abcvxyz*!#@E d'], bonus: ['+?5!d.....l'] });

  test('every brick has one of ours, and the notes say what became of the drops', () => {
    const { level, notes } = firstOf(`Version: 1.00\n${ONE}`);
    expect(level).toEqual({
      name: 'One',
      author: 'Zoë',
      rows: ['rogbypwvrp....', 'cC@4123*+^%#.r', ...Array(16).fill('.'.repeat(14))],
      drops: [
        { column: 0, row: 0, drop: 'wide' },
        { column: 1, row: 0, drop: 'any' },
        { column: 2, row: 0, drop: 'jackpot' },
        { column: 4, row: 0, drop: 'phantom' },
      ],
    });
    expect(notes).toEqual([
      'Drops changed: darkness to phantom, points to jackpot.',
      'Drops left out: end of all effects.',
    ]);
  });

  test.each([
    ['CRLF and Latin-1', Buffer.from(ONE.replaceAll('\n', '\r\n'), 'latin1')],
    ['UTF-16', Buffer.from(`\ufeff${ONE}`, 'utf16le')],
    ['a 15th sign', Buffer.from(ONE.replace(/^.{14}$/gm, '$&Q'))],
    ['rows with their blanks trimmed', Buffer.from(`${ONE.replace(/\.+$/gm, '')}\n\n`)],
    ['no last line break', Buffer.from(ONE.trimEnd())],
  ])('a set with %s reads like a clean one', (_, bytes) => {
    expect(decodeLevels(bytes, 'sets/Set', decodeText)).toMatchObject(readLevels(ONE, 'Set'));
  });

  test('a title stays text, whatever it says', () => {
    const nameOf = (title) => firstOf(lbreakoutLevel({ title })).level.name;
    expect(['Level:', '<b>\u001b[2J', ''].map(nameOf)).toEqual(['Level:', '<b>[2J', 'Level 1']);
  });

  test('a level with nothing to break is kept, with a note', () => {
    expect(firstOf(lbreakoutLevel({ bricks: ['E#@'] })).notes).toEqual([
      'There is nothing to break.',
    ]);
  });

  test('a bad level is refused by name, level and line, and the others still import', () => {
    const badSign = lbreakoutLevel({ title: 'Odd', bricks: ['', 'Q'] });
    const cutShort = lbreakoutLevel({ title: 'Cut' }).split('\n').slice(0, 30).join('\n');
    const { pack, refusals } = readLevels(`${ONE}${badSign}${cutShort}\n${ONE}`, 'Set');
    expect(pack.entries.map(({ level }) => level.name)).toEqual(['One', 'One']);
    expect(refusals).toEqual([
      'Set, line 47: Level 2, "Odd": The sign "Q" is unknown under "Bricks:".',
      'Set, line 112: Level 3, "Cut": It is cut short: it has 7 of the 18 rows under "Bonus:".',
    ]);
  });
});

describe('KBreakout', () => {
  const AS_ATTRIBUTES = `<Level Name="One"><Line Number="3">123456mxuh</Line><Line>-1</Line>
    <Gift Type="GiftAddLife" Position="2,4"/><Gift Type="GiftStickyBar">3</Gift></Level>`;
  const AS_ELEMENTS = `<Level><Name>One</Name>
    <Line><Number>3</Number><Bricks>123456mxuh</Bricks></Line><Line Bricks="-1"/>
    <Gift><Type>GiftAddLife</Type><Position>2, 4</Position></Gift>
    <Gift Count="3"><Type>GiftStickyBar</Type></Gift></Level>`;

  test('lines go by their numbers, and gifts by their places or else to any brick', () => {
    const { level } = firstOf(kbreakoutSet(AS_ATTRIBUTES));
    expect([level.name, level.rows.length]).toEqual(['One', 24]);
    expect(level.rows.slice(1, 4)).toEqual(
      ['', 'roygbv@*#:', '.r'].map((row) => row.padEnd(20, '.')),
    );
    expect(level.drops.map(({ drop }) => drop)).toEqual(['sticky', 'sticky', 'sticky', 'life']);
    expect(level.drops.at(-1)).toMatchObject({ column: 1, row: 3 });
  });

  test('a gift with no type takes its text for one, and an unknown gift is left out', () => {
    const gifts =
      '<Gift Count="2">GiftSplitBall</Gift><Gift>GiftAddLife</Gift><Gift Type="GiftCake"/>';
    const { level, notes } = firstOf(kbreakoutSet(`<Level><Line>1111</Line>${gifts}</Level>`));
    expect(level.drops.map(({ drop }) => drop).sort()).toEqual(['life', 'multiball', 'multiball']);
    expect(notes).toContain('Drops left out: the unknown gift "GiftCake".');
  });

  test('each attribute may be an element', () => {
    expect(firstOf(kbreakoutSet(AS_ELEMENTS))).toEqual(firstOf(kbreakoutSet(AS_ATTRIBUTES)));
  });

  test.each([
    ['<Line>7</Line>', 'The sign "7" is not a brick.'],
    [
      '<Line Number="24">1</Line><Line>1</Line>',
      'A line\'s number must be a whole number from 1 to 24, not "25".',
    ],
    ['<Gift Count="2"/>', '<gift> lacks the attribute "Type".'],
    [
      '<Gift Type="GiftAddLife">1e9</Gift>',
      'A gift\'s count must be a whole number from 0 to 480, not "1e9".',
    ],
  ])('%s is refused, and the next level still imports', (bad, cause) => {
    const { pack, refusals } = readLevels(
      kbreakoutSet(`<Level Name="Bad">${bad}</Level>`, AS_ATTRIBUTES),
      'Set',
    );
    expect([pack.entries.length, refusals]).toEqual([1, [`Set, line 2: Level 1, "Bad": ${cause}`]]);
  });
});

test.each([
  ['', 'Set: The file is empty.'],
  ['<svg/>', 'Set: This is not a pack, a replay, or a level set of LBreakout or KBreakout.'],
  [
    lbreakoutLevel({}).repeat(2001),
    'Set, line 82001: The file has more than the limit of 2,000 levels.',
  ],
  ['\n'.repeat(5e6), 'Set: The file is larger than the limit of 4 MB for a level set.'],
])('a file that is no set, or is past a limit, is refused: %#', (text, message) => {
  expect(refusalFrom(() => readLevels(text, 'Set'))).toBe(message);
});
