import { expect, test, vi } from 'vitest';
import { GAME_ENTRIES, viewOf } from '../../../renderer/games/catalogue';
import { entriesOf, onDisk } from '../on-disk';

// A mode made from its tuning: three hops, which rules 2 makes twice as long.
const { MODES } = vi.hoisted(() => {
  const hops = (rules, stride) => ({
    id: { game: 'hop', mode: 'toy', rules },
    title: 'Hop',
    pace: 'input',
    scored: true,
    field: { width: 80, height: 40 },
    actions: { E: 'once' },
    options: { stage: { label: 'Stage', kind: 'whole', min: 1, max: 4 - rules, default: 1 } },
    setup: (_seed, { stage }) => ({ stage, x: 0, turns: 0 }),
    step: (state) => ({
      state: { ...state, x: state.x + stride, turns: state.turns + 1 },
      events: [],
    }),
    status: ({ x, turns }) => ({ score: x, over: turns === 3 }),
    describe: ({ x }) => ({ x }),
    fingerprint: ({ x }) => [x],
  });
  return { MODES: [hops(1, 1), hops(2, 2)] };
});

vi.mock('../../../shared/games/registry', () => ({
  GAMES: MODES,
  findGame: ({ rules }) => MODES[rules - 1],
}));
vi.mock('../../../renderer/games/registry', () => ({
  VIEWS: MODES.map((game) => ({
    game,
    modeTitle: 'Toy',
    starts: 'at-once',
    voice: {},
    readouts: () => [],
    stages: {
      option: 'stage',
      names: ['One', 'Two'],
      open: 'all',
      progress: ({ stage, x }) => ({ stage, stars: Math.floor(x / 2) }),
    },
  })),
}));

const [OLD, NEW] = MODES.map(({ id }) => viewOf(id));

async function playBoth(app, ...moves) {
  for (const view of [OLD, NEW]) {
    app.starter.start(view);
    await app.tap(...moves);
  }
  app.autosaves.park();
  await app.settle();
}

test('the Arcade offers only the newest rules', () => {
  expect(GAME_ENTRIES.map(({ modes }) => modes)).toEqual([[NEW]]);
});

test('each version has boards and progress of its own, and the first keeps the key that it had', async () => {
  const app = onDisk();
  await playBoth(app, 'E', 'E', 'E');
  await app.settle();
  expect(await app.storage.boards.bests()).toMatchObject([
    { rules: 2, score: 6, rank: 1 },
    { rules: 1, score: 3, rank: 1 },
  ]);
  expect(entriesOf(app, 'stars')).toEqual({ 'hop/toy#1': 1, 'hop/toy/2#1': 3 });
});

test('an unfinished round of each waits side by side, and goes on under its own rules', async () => {
  const before = onDisk();
  await playBoth(before, 'E');
  const app = onDisk(before.home);
  const entries = await app.library();
  expect(entries.map(({ slot }) => slot)).toEqual(['main', 'main']);
  await app.opener.continue(entries.find(({ definition }) => definition.id.rules === 1).file);
  await app.tap('E');
  expect([app.round().line.status.score, app.round().rewinds]).toEqual([2, 0]);
});

test.each([
  [2, 2],
  [3, 1],
])(
  'Reset on an old replay of stage %i starts stage %i under the newest rules',
  async (old, stage) => {
    const app = onDisk();
    app.starter.start(OLD, { stage: old });
    await app.tap('E');
    app.opener.watchRound(app.round());
    await app.run('reset');
    expect(app.round().line.definition).toMatchObject({ id: { rules: 2 }, options: { stage } });
    await app.settle();
  },
);

test('a race against an old replay stays under its rules, Reset or not', async () => {
  const app = onDisk();
  app.starter.start(OLD);
  app.starter.race(app.round());
  await app.run('reset');
  expect(app.round().line.definition.id.rules).toBe(1);
});
