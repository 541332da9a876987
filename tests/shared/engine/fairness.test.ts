import { expect, test } from 'vitest';
import {
  countsForTopTen,
  countsOnTable,
  fairnessOf,
} from '../../../shared/engine/history/fairness';
import { beginRound } from '../../../shared/engine/history/round';
import { TimeMachine } from '../../../shared/engine/playback/time-machine';
import { findGame } from '../../../shared/games/registry';
import { toReplay } from '../../../shared/replay/to-replay';

const BOXBALL = findGame({ game: 'boxball', mode: 'classic', rules: 1 });
const begin = (options = {}) =>
  beginRound(BOXBALL, { seed: 1, options, player: '', recorded: null });
const ghost = { id: null, player: 'Al', line: begin().line };
const attempt = (number) => ({ challenge: { name: 'club', attempt: number, unseen: false } });

// prettier-ignore
test.each([
  // Facts                                    Standing    Top 10 Table  Reason
  [{},                                        'pure',     true,  false, 'without rewinding'],
  [{ pauses: 3 },                             'pure',     true,  false, 'without rewinding'],
  [{ rewinds: 2 },                            'rewound',  true,  false, 'went back in time'],
  [{ rewinds: 1, rewoundBy: 'file' },         'rewound',  true,  false, 'from a saved file'],
  [{ rewinds: 1, rewoundBy: 'crash' },        'rewound',  true,  false, 'after a crash'],
  [{ rewinds: 1, rewoundBy: 'pauses' },       'rewound',  true,  false, 'paused many times'],
  [{ rewinds: 1, ghost },                     'rewound',  true,  false, 'is a race'],
  [{ takenOver: true, rewinds: 1 },           'practice', false, false, 'Somebody else'],
  [{ slowed: true },                          'practice', false, false, 'slow motion'],
  [{ line: begin({ balls: 3 }).line },        'practice', false, false, 'changed option'],
  [{ purpose: 'stage', rewinds: 1, ghost },   'practice', false, false, 'on its own'],
  [{ purpose: 'stage-race' },                 'practice', false, false, 'on its own'],
  [{ ranked: false },                         'practice', false, false, 'does not count'],
  [attempt(1),                                'pure',     true,  true,  'without rewinding'],
  [{ ...attempt(1), rewinds: 1 },             'rewound',  true,  true,  'went back in time'],
  [attempt(2),                                'pure',     false, true,  'without rewinding'],
  [{ ...attempt(1), slowed: true },           'practice', false, false, 'slow motion'],
  [{ ...attempt(1), program: true },          'pure',     false, true,  'without rewinding'],
])('round %#', (facts, standing, topTen, table, reason) => {
  const round = { ...begin(), ...facts };
  expect(fairnessOf(round)).toEqual({ standing, reason: expect.stringContaining(reason) });
  expect([countsForTopTen(round), countsOnTable(round)]).toEqual([topTen, table]);
  expect(fairnessOf(toReplay(round)).standing, 'as its file has it').toBe(standing);
});

test.each([
  ['opened', () => {}, 'file'],
  ['recovered', () => {}, 'crash'],
  ['continued', (machine) => machine.undo(), undefined],
])('playing on in a round that was %s is one rewind, with its cause', (origin, before, cause) => {
  const round = begin();
  const line = round.line.play(Array(5).fill({ pointer: null, held: [], once: null }));
  const machine = new TimeMachine({ ...round, line }, origin);
  before(machine);
  machine.takeOver();
  machine.skipCountdown();
  machine.advance(0.1);
  expect([machine.round.rewinds, machine.round.rewoundBy]).toEqual([1, cause]);
});
