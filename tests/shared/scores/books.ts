import { decodeText } from '../../../electron/storage/files/decode-text';
import { decodeScores } from '../../../shared/store/scores/score-file';

export const HEADER = 'game\tmode\tscore\tname\tdate\trewinds\trules\tseed\treplay';
export const PURE = { game: 'breakout', mode: 'classic', rules: 1, board: 'pure' };
export const REWOUND = { ...PURE, board: 'rewound' };

/** A row of Breakout with some fields changed. Its fields are in the order of the columns. */
export function row(changes = {}) {
  return {
    game: 'breakout',
    mode: 'classic',
    score: 100,
    name: 'Al',
    date: '2026-12-25T10:30:00Z',
    rewinds: 0,
    rules: 1,
    seed: 1,
    replay: null,
    ...changes,
  };
}

/** The same as a line of the file, with nothing quoted. */
export function line(changes) {
  return Object.values(row(changes)).join('\t');
}

export function read(file) {
  return decodeScores(Buffer.from(file), decodeText);
}

export function bookOf(...lines) {
  return read([HEADER, ...lines].join('\n'));
}

export function names(book, board = PURE) {
  return book.top(board).map(({ name }) => name);
}
