import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { modeKey } from '../../../shared/engine/game';
import { InputCodec } from '../../../shared/engine/history/input-codec';
import { findGame, GAMES } from '../../../shared/games/registry';
import { annotate } from '../../../shared/replay/annotate';
import { sealOf } from '../../../shared/replay/seal';
import { simulate } from '../../../shared/replay/simulate';
import { toReplay } from '../../../shared/replay/to-replay';
import { writeReplay } from '../../../shared/replay/write-replay';
import { toPlayerName } from '../../../shared/text/player-name';
import { AWKWARD_NAMES } from '../scores/names';
import { BREAKOUT, open, randomRound, replayOf, replayWith, sealerWith } from './files';

const sealer = sealerWith('this installation');

test('a file is laid out as the manual shows it', () => {
  const file = `<?xml version="1.0" encoding="UTF-8"?>
<replay format="1" game="boxball" mode="classic" rules="1" seed="42">
  <player>Zoë &amp; &lt;b&gt;</player>
  <recorded>2026-12-25T10:30:00Z</recorded>
  <options balls="30"/>
  <inputs>
    <span from="0" checksum="9f3a61c2">.*2 @1,-2+hard+press press*3 @out</span>
  </inputs>
  <bookmark at="3"/>
  <branch at="3">
    <span from="3" checksum="0000000a">. @3,4*2</span>
  </branch>
  <ghost id="5d0e" player="&quot;Al&quot; &amp; co">
    <span from="0">@5,6+press .*3</span>
  </ghost>
  <result frames="7" score="0" rewinds="1" ranked="false"/>
  <round id="91c2" pauses="2"/>
  <title>Close &amp; lucky</title>
  <autosave reason="parked"/>
</replay>
`;
  expect(writeReplay(open(file))).toBe(file);
});

test.each(GAMES.map((game) => [modeKey(game.id), game]))(
  'any round of %s survives save and open',
  (_name, game) => {
    const survives = (seed) => {
      const replay = toReplay(randomRound(game, seed));
      const opened = open(writeReplay(replay, sealer), sealer);
      expect(opened).toEqual({ ...replay, warnings: [] });
      expect(simulate(opened)).toMatchObject({ disagreement: null, warnings: [] });
    };
    fc.assert(fc.property(fc.nat(0xffffffff), survives), { seed: 1, numRuns: 4 });
  },
);

test('any name survives save and open', () => {
  const replay = open(replayOf('.'));
  const reopened = (player) => open(writeReplay({ ...replay, player })).player;
  for (const name of AWKWARD_NAMES) expect(reopened(name)).toBe(name);
  const survives = (text) => reopened(text) === toPlayerName(text, '');
  for (const unit of ['binary', 'binary-ascii']) {
    fc.assert(fc.property(fc.string({ unit, maxLength: 30, size: 'max' }), survives), { seed: 2 });
  }
});

test('frames that have no checksum are written in spans of 600', () => {
  const spans = '<span>.*700</span><span checksum="0000000a">left</span><span>.*600</span>';
  expect(writeReplay(open(replayWith(`<inputs>${spans}</inputs>`))).match(/<span.*/g)).toEqual([
    '<span from="0">.*600</span>',
    '<span from="600">.*100</span>',
    '<span from="700" checksum="0000000a">left</span>',
    '<span from="701">.*499</span>',
    '<span from="1200">.*101</span>',
  ]);
});

test('an hour with the pointer always moving and the button down takes under 4 MB', () => {
  const moves = Array.from({ length: 216_000 }, (_, frame) => ({
    pointer: { x: 1000 + (frame % 200), y: 500 },
    held: ['press'],
    once: null,
  }));
  const main = { at: 0, inputs: new InputCodec(BREAKOUT).pack(moves), checks: [] };
  expect(writeReplay({ ...open(replayOf('')), main }).length).toBeLessThan(4_000_000);
});

describe('the oldest branches make way', () => {
  const idle = (at, frames) => ({ at, inputs: new Int32Array(2 * frames), checks: [] });
  const kept = (replay) => open(writeReplay(replay, sealer), sealer);
  const own = { ...open(replayOf('')), owner: 'first' };

  test('for the limit on frames', () => {
    const branches = [idle(1, 1), idle(2, 592_000), idle(3, 1_000_000)];
    const opened = kept({ ...own, main: idle(0, 1_000_000), branches });
    expect([opened.owner, opened.branches.map(({ at }) => at)]).toEqual(['first', [2, 3]]);
  });

  test('for any other limit', () => {
    const checks = Array.from({ length: 100_000 }, (_, from) => ({
      from,
      to: from + 1,
      checksum: '0000000a',
    }));
    const branches = [{ ...idle(0, 100_000), checks }, idle(1, 1)];
    expect(kept({ ...own, main: idle(0, 1), branches }).branches).toEqual([idle(1, 1)]);
  });

  test('and a main line that could not be opened is not written', () => {
    expect(() => kept({ ...own, main: idle(0, 2_592_001) })).toThrow(/cannot be saved.*12 hours/);
  });
});

describe('the seal', () => {
  const body = `<player>Zoë</player><options balls="30"/>
    <inputs><span>@1,2+press*2 easy</span></inputs><branch at="1"><span>hard</span></branch>
    <result rewinds="1" ranked="false"/>`;
  const replay = { ...open(replayWith(body, 'boxball')), owner: 'first' };
  const sealed = writeReplay(replay, sealer);

  test('is known only to the installation that made it', () => {
    expect(open(sealed, sealer).owner).toBe('first');
    expect(open(sealed, sealerWith('another')).owner).toBe(null);
    expect(open(sealed).owner).toBe(null);
  });

  test("is not put on somebody else's round", () => {
    expect(writeReplay({ ...replay, owner: null }, sealer)).not.toContain('<seal');
  });

  test('survives an editor and a change of name', () => {
    const respelt = sealed.replace('@1,2+press*2', 'press+@1,2\npress').toUpperCase();
    expect(open(respelt, sealer).owner).toBe('first');
    expect(open(annotate(sealed, { player: 'Al' }), sealer).owner).toBe('first');
  });

  test.each([
    ['seed="42"', 'seed="43"'],
    ['balls="30"', 'balls="31"'],
    ['@1,2', '@1,3'],
    ['*2', '*3'],
    ['easy', 'medium'],
    ['hard', 'easy'],
    ['rewinds="1"', 'rewinds="0"'],
    [' ranked="false"', ''],
  ])('is broken by changing %s to %j', (from, to) => {
    expect(open(sealed.replace(from, to), sealer).owner).toBe(null);
  });

  const round = { ...replay, id: 'r-1', owner: 'bo', takenOver: true, pauses: 2 };

  test.each([
    ['id="r-1"', 'id="r-2"'],
    [' owner="bo"', ''],
    [' taken-over="true"', ''],
    ['pauses="2"', 'pauses="1"'],
    [/<round.*/, ''],
  ])('of a round with an id is broken by changing %s to %j', (from, to) => {
    const file = writeReplay(round, sealer);
    expect([file, file.replace(from, to)].map((text) => open(text, sealer).owner)).toEqual([
      'bo',
      null,
    ]);
  });

  test('covers the levels that a round was given', () => {
    const custom = findGame({ game: 'breakout', mode: 'custom', rules: 1 });
    const [one, other] = custom.levels.builtIn;
    const given = (content) =>
      sealOf(custom, { ...replay, definition: { ...replay.definition, content } }, sealer);
    expect(new Set([undefined, [one], [other]].map(given)).size).toBe(3);
  });

  test('is made over bytes that no refactoring may change', () => {
    const hex = (bytes) => Buffer.from(bytes).toString('hex');
    const facts = '[["breakout","classic",1,42,0,true],[],[[0,2]],["","left+press"]]';
    expect(sealOf(BREAKOUT, open(replayOf('. @1,-2+press+left')), hex)).toBe(
      `${hex(facts)}00800080000000000100feff01000000`,
    );
  });
});

describe('renaming the player', () => {
  test('changes nothing else', () => {
    const file = replayWith('<!-- <player/> --><Player>Al</Player>\r\n<mine/><inputs/>');
    expect(annotate(file, { player: '$& <b>' })).toBe(
      file.replace('<Player>Al</Player>', () => '<player>$&amp; &lt;b&gt;</player>'),
    );
  });

  test('adds a player, and declares the encoding that the file will now have', () => {
    const file = `<?xml version="1.0" encoding="ISO-8859-1"?>${replayOf('.')}`;
    expect(open(annotate(file, { player: '小龍' })).player).toBe('小龍');
  });
});

describe('a title and bookmarks', () => {
  const replay = { ...open(replayOf('.*9')), owner: 'first' };
  const file = (changes) => writeReplay({ ...replay, ...changes }, sealer);

  test.each([
    [{}, { title: '$& <b>', bookmarks: [2, 5] }],
    [
      { title: 'Old', bookmarks: [1, 2, 3] },
      { title: 'New', bookmarks: [4] },
    ],
    [{ bookmarks: [1, 2] }, { bookmarks: [] }],
    [{}, { bookmarks: [] }],
  ])('go from %j to %j as if the file were written again', (before, after) => {
    expect(annotate(file(before), after)).toBe(file(after));
  });

  test('a title is one line of up to 60 characters, and no emoji is cut in half', () => {
    const titled = (title) => open(annotate(replayOf('.'), { title })).title;
    expect(titled(' a\n\tb\u001b ')).toBe('a b');
    expect(titled(`${'x'.repeat(58)}👩‍🚀`)).toBe('x'.repeat(58));
  });
});
