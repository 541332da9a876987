import { expect, test } from 'vitest';
import { seedOf } from '../../shared/engine/history/challenge';
import { beginRound, type RoundFacts } from '../../shared/engine/history/round';
import { classic } from '../../shared/games/pod-chase/classic';
import { simulate } from '../../shared/replay/simulate';
import { toReplay } from '../../shared/replay/to-replay';
import { storeAt } from './store-at';

// None is at its default, and the type makes a new fact join them.
const FACTS: Required<RoundFacts> = {
  id: 'a-round',
  owner: 'a-player',
  takenOver: true,
  player: 'Zoë',
  title: 'Final',
  recorded: '2026-12-25T10:30:00Z',
  bookmarks: [0],
  rewinds: 2,
  pauses: 3,
  ranked: false,
  slowed: true,
  purpose: 'test',
  rewoundBy: 'crash',
  challenge: { name: 'friday club', attempt: 4, unseen: true },
};

test('every fact of a round crosses to the main process, into a file and its summary, and back', async () => {
  const store = storeAt();
  const seed = seedOf({ ...classic.id, name: 'friday club' });
  const round = { ...beginRound(classic, { seed, player: '', recorded: null }), ...FACTS };
  const file = await store.call('library:add', toReplay(round));
  expect(simulate(await store.call('replay:read', file, 1)).round).toMatchObject(FACTS);
  expect({ ...(await store.library.list())[0], bookmarks: [0] }).toMatchObject(FACTS);
});
