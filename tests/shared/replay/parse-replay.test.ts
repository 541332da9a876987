import { describe, expect, test } from 'vitest';
import { simulate, simulateWithoutHistory } from '../../../shared/replay/simulate';
import { framesOf, open, refusalOf, replayOf, replayWith } from './files';

const CLEAN = `<?xml version="1.0" encoding="UTF-8"?>
<replay format="1" game="pod-chase" mode="classic" rules="1" seed="42">
  <player>Zoë</player>
  <recorded>2026-12-25T10:30:00Z</recorded>
  <options spawnChance="0.5"/>
  <inputs>
    <span from="0" checksum="9f3a61c2">E E N*3</span>
  </inputs>
  <result frames="5" score="80" rewinds="2" ranked="false"/>
</replay>
`;

const edited = (from, to) => CLEAN.replace(from, to);

test('a file gives all that it says', () => {
  const replay = open(CLEAN);
  expect(replay).toMatchObject({
    definition: {
      id: { game: 'pod-chase', mode: 'classic', rules: 1 },
      seed: 42,
      options: { spawnChance: 0.5 },
    },
    player: 'Zoë',
    recorded: '2026-12-25T10:30:00Z',
    main: { at: 0, checks: [{ from: 0, to: 5, checksum: '9f3a61c2' }] },
    frames: 5,
    score: 80,
    rewinds: 2,
    ranked: false,
    owner: null,
    autosave: null,
  });
  expect(framesOf(replay)).toEqual(['E', 'E', 'N', 'N', 'N']);
});

test('only the root and the inputs are required', () => {
  expect(open(replayWith('<inputs/>'))).toMatchObject({
    player: '',
    recorded: null,
    definition: { options: {} },
    main: { inputs: new Int32Array(), checks: [] },
    frames: null,
    score: null,
    rewinds: 0,
    ranked: true,
  });
});

describe('a file saved again by an editor opens with the same result', () => {
  test.each(
    Object.entries({
      'a byte-order mark': `\ufeff${CLEAN}`,
      'UTF-16': Buffer.from(`\ufeff${edited('UTF-8', 'UTF-16')}`, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16(),
      'UTF-16 with no mark': Buffer.from(CLEAN, 'utf16le'),
      'UTF-8 that still declares UTF-16': edited('UTF-8', 'UTF-16'),
      'a declared Latin-1': Buffer.from(edited('UTF-8', 'ISO-8859-1'), 'latin1'),
      'UTF-8 that still declares Latin-1': edited('UTF-8', 'ISO-8859-1'),
      CRLF: edited(/\n/g, '\r\n'),
      'CR alone': edited(/\n/g, '\r'),
      'no declaration': edited(/.*\n/, ''),
      'a blank line before the declaration': `\n${CLEAN}`,
      'one line': edited(/\n */g, ''),
      're-indented': edited(/>([^<\n]+)</g, '>\n\t\t$1\n\t<').replace(/" /g, '"\n\t'),
      comments: edited('E E', 'E <!-- <span>S*9</span> & --> E').replace('<rep', '<!-- a --><rep'),
      'a style sheet': edited('<replay', '<?xml-stylesheet href="a.xsl"?><replay'),
      CDATA: edited('E N*3', '<![CDATA[E N]]>*3').replace('Zoë', '<![CDATA[Zoë]]>'),
      'single quotes': edited(/"/g, "'"),
      'character references': edited('ë', '&#235;').replace('*', '&#x2A;').replace('42', '&#52;2'),
      'attributes reordered': edited(/(format="1") (.*) (seed="42")/, '$3 $2 $1'),
      'spaces in attributes': edited('seed="42"', 'seed = " 42 "'),
      'elements reordered': edited(/(<player>.*)([^]*)(<result.*)/, '$3$2$1'),
      'end tags for empty elements': edited('"0.5"/>', '"0.5"></options>'),
      capitals: CLEAN.toUpperCase().replace('ZOË', 'Zoë'),
      'small letters': CLEAN.toLowerCase().replace('zoë', 'Zoë'),
      'an end tag in another case': edited('</inputs>', '</Inputs>'),
      'a decimal comma': edited('0.5', '0,5'),
      'a whole number with a point': edited('score="80"', 'score="80.0"'),
      'a time in another zone': edited('10:30:00Z', '16:00:00+05:30'),
      'a no-break space': edited('E E', 'E\u00a0E'),
      'a namespace': edited('<replay', '<replay xmlns="urn:example"'),
      'unknown elements': edited(
        '<inputs>',
        '<constructor a=">"><span>S</span></constructor>$&<b/>',
      ),
      'unknown attributes': edited('from=', '__proto__="1" from='),
    }),
  )('%s', (_name, file) => {
    expect(Buffer.from(file)).not.toEqual(Buffer.from(CLEAN));
    expect(open(file)).toEqual(open(CLEAN));
  });
});

test('a code page that the file does not declare is a guess, and a warning says so', () => {
  const warnings = [expect.stringContaining('read as Windows-1252')];
  expect(open(Buffer.from(CLEAN, 'latin1'))).toEqual({ ...open(CLEAN), warnings });
  const mixed = Buffer.concat([Buffer.from(CLEAN), Buffer.from('<!-- très bien -->', 'latin1')]);
  expect(open(mixed)).toMatchObject({ main: open(CLEAN).main, warnings });
});

test.each([
  ['windows-1251', '\xc8\xe2\xe0\xed', 'Иван'],
  ['Shift_JIS', '\x8f\xac\x97\xb4', '小龍'],
  ['latin-2', '\xa3ukasz', 'Łukasz'],
])('a file that declares %s is read in it', (encoding, bytes, player) => {
  const file = Buffer.from(edited('UTF-8', encoding).replace('Zoë', bytes), 'latin1');
  expect(open(file)).toMatchObject({ player, warnings: [] });
});

describe('a refusal names the cause and the line', () => {
  test.each([
    ['', ': The file is empty.'],
    ['\ufeff \n', ': The file is empty.'],
    ['{"game": "breakout"}', ': This is not a replay: it is not XML.'],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0]), ': This is not a replay: it is not XML.'],
    ['\n<svg/>', ', line 2: This is not a replay: its root element is <svg>.'],
    [edited('</replay>', ''), ', line 9: The file is cut short: it has no </replay>.'],
    [
      edited(/ score[^]*/, ''),
      ', line 9: The file is cut short: it ends inside a tag or a comment.',
    ],
    [`${CLEAN}<replay/>`, ', line 11: The file has a second root element, <replay>.'],
    [`${CLEAN}E E`, ', line 11: There is text after </replay>.'],
    [
      edited('<replay', '<!DOCTYPE r [<!ENTITY a "b">]>$&'),
      ', line 2: The file may not have a DOC',
    ],
    [
      edited('</span>', ''),
      ", line 8: This is not well-formed XML: a tag is misspelt or not closed. Expected closing tag 'span' (opened in line 7)",
    ],
    [edited('from="0"', 'from="0'), ', line 7: The tag <span from="0 checksum="9f3a61c2"> is not'],
    [edited(/"(.*?)"/g, '“$1”'), ', line 2: This tag has a curly quotation mark (“)'],
    [edited('from="0"', 'from="0”'), ', line 7: This tag has a curly quotation mark (”)'],
    [
      edited('from="0"', 'from=0'),
      ', line 7: This is not well-formed XML: an attribute is repeated or badly written.',
    ],
    [
      edited('seed="42"', '$& $&'),
      ", line 2: This is not well-formed XML: an attribute is repeated or badly written. Attribute 'seed' is rep",
    ],
    [edited('seed="42"', '$& SEED="7"'), ', line 2: The attribute seed is given twice.'],
    [edited('Zoë', 'Tom & Zoë'), ', line 3: "&" is not an XML reference (write & as &amp;).'],
    [edited('Zoë', '&#x110000;'), ', line 3: "&#x110000;" is not an XML reference'],
    [edited('UTF-8', 'klingon'), ': The encoding "klingon" is unknown.'],
    [edited('pod-chase', 'pong'), ', line 2: "pong" is an unknown game (expected breakout, pod-'],
    [edited('classic', 'turbo'), ', line 2: "turbo" is an unknown mode (expected classic'],
    [edited(' seed="42"', ''), ', line 2: <replay> lacks the attribute "seed".'],
    [
      edited('"42"', '"4294967296"'),
      ', line 2: "seed" must be a whole number from 0 to 4,294,967,295',
    ],
    [edited('"42"', '"-1"'), ', line 2: "seed" must be a whole number from 0'],
    [edited('"42"', '"0x2A"'), ', line 2: "seed" must be a whole number'],
    [edited('"42"', '"42,000"'), ', line 2: "seed" must be a whole number'],
    [edited('"42"', '""'), ', line 2: "seed" must be a whole number'],
    [edited('"80"', '"lots"'), ', line 9: "score" must be a whole number, not "lots".'],
    [edited('"false"', '"maybe"'), ', line 9: "ranked" must be true or false, not "maybe".'],
    [edited('9f3a61c2', 'zz'), ', line 7: "checksum" must be eight hexadecimal digits, not "zz".'],
    [edited('spawnChance', 'gravity'), ', line 5: "gravity" is not an option of this mode'],
    [edited('spawnChance', '__proto__'), ', line 5: "__proto__" is not an option of this mode'],
    [edited('0.5', '2'), ', line 5: The option spawnChance must be a number from 0 to 1, not 2.'],
    [edited('0.5', ''), ', line 5: The option spawnChance must be a number, not "".'],
    [edited('spawnChance="0.5"', 'turns="1,000"'), ', line 5: The option turns could be read two'],
    [
      edited('from="0"', 'from="1"'),
      ', line 7: This span says from="1", but it starts at frame 0.',
    ],
    [edited('<result', '<inputs/>$&'), ', line 9: There is more than one <inputs>.'],
    [edited(/<inputs>[^]*<\/inputs>/, ''), ', line 2: The replay has no <inputs>.'],
    [edited(/<\/?span[^>]*>/g, ''), ', line 7: The inputs "E E N*3" must stand inside a <span>.'],
    [edited('<result', '<branch at="6"/>$&'), ', line 9: "at" must be a whole number from 0 to 5'],
    [edited('<result', '<bookmark/>$&'), ', line 9: <bookmark> lacks the attribute "at".'],
    [
      edited('format="1" game="pod-chase"', 'format="3"'),
      ', line 2: This replay needs a newer vers',
    ],
    [edited('rules="1"', 'rules="99"'), ', line 2: This replay needs a newer version'],
  ])('file %#', (file, message) => {
    const expected = `match.rewind${message}`;
    expect(refusalOf(file).slice(0, expected.length)).toBe(expected);
  });

  test('wherever the file is cut', () => {
    for (let length = 1; length < CLEAN.trimEnd().length; length++) {
      expect(refusalOf(CLEAN.slice(0, length))).toContain('cut short');
    }
  });

  test.each(['\n', '\r\n', '\r'])('counting lines that end in %j, comments and all', (end) => {
    const file = replayOf('left\n<!-- one\ntwo -->&#10;<![CDATA[\n]]> right\npress+jump');
    expect(refusalOf(file.replaceAll('\n', end))).toBe(
      'match.rewind, line 6: "jump" is not a Breakout action (expected left, right or press).',
    );
  });

  test('quoting only a short, printable part of the file', () => {
    expect(refusalOf(replayOf(`\u001b[2J\u202e${'x'.repeat(5000)}`))).toContain(
      `: "[2J${'x'.repeat(35)}…" is not`,
    );
  });
});

describe('a file that disagrees with the simulation', () => {
  test('is reported with the first span that differs, and is unranked', () => {
    const spans = '<span>.*3</span><span checksum="00000000">.*2</span>';
    const { disagreement, round } = simulate(open(replayWith(`<inputs>${spans}${spans}</inputs>`)));
    expect(disagreement).toContain('the span from frame 3 to 5');
    expect(round).toMatchObject({ ranked: false, line: { length: 10 } });
  });

  test.each([
    ['score="7"', 'says a score of 7, and playing it gives 0'],
    ['frames="7"', 'says 7 frames, and playing it gives 0'],
  ])('in its result: %s', (result, message) => {
    expect(simulate(open(replayWith(`<inputs/><result ${result}/>`))).disagreement).toContain(
      message,
    );
  });
});

test('frames after the end are ignored with a warning, and are not counted', () => {
  const body = '<options turns="3"/><inputs><span>N*5</span></inputs><result frames="3"/>';
  expect(simulate(open(replayWith(body, 'pod-chase')))).toMatchObject({
    disagreement: null,
    warnings: ['The round is over at frame 3; 2 frames after its end are ignored.'],
  });
});

test('a branch counts frames from the start, and has the pointer of the frame that it leaves', () => {
  const replay = open(
    replayWith(`<inputs><span>@1,1 @2,2 @3,3</span></inputs>
      <branch at="2"><span from="2">left</span><span from="3">@out</span></branch>
      <branch at="0"><span>right</span></branch>`),
  );
  expect(replay.branches.map((track) => framesOf(replay, track))).toEqual([
    ['2,2 left', ''],
    ['right'],
  ]);
});

test.each([
  ['<inputs><spna>E E</spna></inputs>', '<spna>, in line 2, is'],
  ['<inputs>\n<span>E <b>N</b> <b>N</b></span></inputs>', '<b>, in line 3, and in 1 more is'],
  ['<inputs/><branch at="0"><all><span>E</span></all></branch>', '<all>, in line 2, is'],
])('text that nothing plays gets a warning: %j', (body, place) => {
  expect(simulate(open(replayWith(body, 'pod-chase'))).warnings).toEqual([
    `The text in ${place} not played: inputs must stand directly in a <span>.`,
  ]);
});

test('with no history kept, every line ends as it does with one', () => {
  const branches = [0, 7, 130, 300, 7].map(
    (at) => `<branch at="${at}"><span>left*50</span></branch>`,
  );
  const replay = open(
    replayWith(`<inputs><span>press right*299</span></inputs>${branches.join('')}`),
  );
  const ends = ({ round }) => [round, ...round.branches].map(({ line }) => [line.length, line.end]);
  expect(ends(simulateWithoutHistory(replay))).toEqual(ends(simulate(replay)));
  expect(ends(simulate(replay)).map(([length]) => length)).toEqual([300, 50, 57, 180, 350, 57]);
});

test('the newest 20 branches are kept', () => {
  const branches = Array.from(
    { length: 25 },
    (_, at) => `<branch at="${at}"><span>.</span></branch>`,
  );
  const replay = open(replayWith(`<inputs><span>.*30</span></inputs>${branches.join('')}`));
  expect(replay.branches.map(({ at }) => at)).toEqual([...Array(25).keys()].slice(5));
});

test('bookmarks come in order, once each', () => {
  const bookmarks = [10, 9, 10].map((at) => `<bookmark at="${at}"/>`).join('');
  expect(open(replayWith(`<inputs/>${bookmarks}`)).bookmarks).toEqual([9, 10]);
});

test('a stray byte does not outweigh the byte-order mark of UTF-8', () => {
  const file = Buffer.concat([Buffer.from(`\ufeff${CLEAN}`), Buffer.from('<!-- é -->', 'latin1')]);
  const warnings = [expect.stringContaining('is not all UTF-8.')];
  expect(open(file)).toEqual({ ...open(CLEAN), warnings });
});

test('Windows-1252 keeps the letters that Latin-1 lacks', () => {
  const file = Buffer.from(
    edited('UTF-8', 'windows-1252').replace('Zoë', '\x8aime \x80'),
    'latin1',
  );
  expect(open(file).player).toBe('Šime €');
});
