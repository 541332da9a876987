import { expect, test } from 'vitest';
import { decodeText } from '../../../electron/storage/files/decode-text';
import {
  readSummary,
  readSummaryFromEnds,
  SUMMARY_END_BYTES,
} from '../../../shared/replay/read-summary';
import { writeReplay } from '../../../shared/replay/write-replay';
import { open, replayOf, sealerWith } from './files';

const SUMMARY = {
  definition: { id: { game: 'boxball', mode: 'classic', rules: 1 }, seed: 42 },
  id: '91c2',
  owner: 'bo',
  takenOver: true,
  pauses: 1,
  title: '<&>'.repeat(20),
  player: 'Zoë',
  recorded: '2026-12-25T10:30:00Z',
  frames: 4000,
  score: 12,
  rewinds: 3,
  ranked: false,
  autosave: 'playing',
};

function written(tokens) {
  const replay = open(replayOf(tokens, 'boxball'));
  const rest = {
    definition: { ...SUMMARY.definition, options: { balls: 30 } },
    branches: [replay.main],
    bookmarks: [1],
  };
  return writeReplay({ ...replay, ...SUMMARY, ...rest }, sealerWith('key'));
}

const LONG = written('press . '.repeat(2000));

function fromEnds(file) {
  const bytes = Buffer.from(file);
  return readSummaryFromEnds(
    bytes.subarray(0, SUMMARY_END_BYTES).toString(),
    bytes.subarray(-SUMMARY_END_BYTES).toString(),
  );
}

test('the two ends of a file that the app wrote are enough, whatever its length', () => {
  expect(fromEnds(LONG)).toEqual(SUMMARY);
  expect(fromEnds(written(''))).toEqual(SUMMARY);
});

test.each([
  ['UTF-16', Buffer.from(`\ufeff${LONG}`, 'utf16le')],
  ['Latin-1', Buffer.from(LONG, 'latin1')],
  ['the player in the middle', LONG.replace(/( {2}<player.*\n)([^]*<\/inputs>\n)/, '$2$1')],
  ['an old result in a comment', LONG.replace('</replay>', '<!--\n  <result score="1"/>\n-->$&')],
])('a file with %s is read whole', (_name, file) => {
  expect(fromEnds(file)).toBeNull();
  expect(readSummary(decodeText(Buffer.from(file)).text)).toEqual(SUMMARY);
});

test.each(['', '<svg/>', LONG.slice(0, -20), LONG.replace('format="1"', 'format="3"')])(
  'file %# has no summary',
  (file) => {
    expect(readSummary(file)).toBeNull();
  },
);
