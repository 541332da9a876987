import { join } from 'node:path';
import { expect, test } from 'vitest';
import { answerRequest } from '../../electron/ipc/answer-request';
import { createJobs } from '../../electron/storage/jobs';
import { seedOf } from '../../shared/engine/history/challenge';
import { beginRound, type RoundFacts } from '../../shared/engine/history/round';
import { classic } from '../../shared/games/pod-chase/classic';
import { simulate } from '../../shared/replay/simulate';
import { toReplay } from '../../shared/replay/to-replay';
import { scratchFolder } from '../e2e/harness/scratch-folder';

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
  challenge: { name: 'friday club', attempt: 4, unseen: true },
};

test('every fact of a round crosses to the main process, into a file and its summary, and back', async () => {
  const home = scratchFolder();
  const jobs = createJobs(home);
  const path = join(home, 'replays', 'final.rewind');
  const seed = seedOf({ ...classic.id, name: 'friday club' });
  const round = { ...beginRound(classic, { seed, player: '', recorded: null }), ...FACTS };
  const handlers = { 'replay:save': (replay) => jobs.saveReplay(path, replay) };
  await answerRequest(handlers as never, 'replay:save', [toReplay(round)]);

  expect(simulate(jobs.readReplay(path)).round).toMatchObject(FACTS);
  expect({ ...jobs.listLibrary()[0], bookmarks: [0] }).toMatchObject(FACTS);
});
