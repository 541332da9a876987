// What the storage thread takes over a large library, beside release 2's on the same data.
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { PROJECT_ROOT } from '../../build/project-root';
import { unwrap } from '../../electron/storage/answer';
import { FIRST_PLAYER } from '../../shared/engine/history/identity';
import { beginRound } from '../../shared/engine/history/round';
import { findGame } from '../../shared/games/registry';
import { toReplay } from '../../shared/replay/to-replay';
import { masher, playRound } from '../players/player';
import { storeOldTable, storeReplays } from './homes';
import { OPTIONS } from './options';
import { figure, report, section } from './report';
import { mediansInTurn } from './statistics';

const USUAL_ROUNDS = 500;

/** Runs `work` with a function that posts to a new storage thread of a built checkout. */
async function withThread(checkout, home, work) {
  const worker = new Worker(join(checkout, 'out/main/worker.cjs'), { workerData: home });
  const ask = async (message) => {
    worker.postMessage(message);
    return unwrap((await once(worker, 'message'))[0]);
  };
  return work(ask).finally(() => worker.terminate());
}

const call = (name, ...args) => ({ name, args, newMounts: [] });

/** A thread ends when it has been idle, so a screen that opens usually waits for one to start. */
const timeToList = (checkout, home, message, rows) => async () => {
  const start = performance.now();
  return withThread(checkout, home, async (ask) => {
    const { length } = (await ask(message)).flat();
    if (length < rows) throw new Error(`Only ${length} of ${rows} rows were listed.`);
    return performance.now() - start;
  });
};

async function compare(label, rows, [home, ours], [oldHome, theirs]) {
  const release2 = OPTIONS['release-2'];
  const [now, before] = await mediansInTurn(7, [
    timeToList(PROJECT_ROOT, home, ours, rows),
    ...(release2 ? [timeToList(release2, oldHome, theirs, rows)] : []),
  ]);
  if (!release2) return report(label, `${figure(now)} ms`);
  const measured = `${figure(now / before)} times (${figure(now)} ms, ${figure(before)} ms)`;
  report(label, measured, now <= before);
}

async function listing(windows) {
  section('Listing, on a new storage thread', 'no slower than release 2');
  const library = windows.newHome();
  storeReplays(library, 5000);
  const oldList = { job: 'listLibrary', args: [] };
  await compare('5,000 replays', 5000, [library, call('library:list')], [library, oldList]);

  const [old, migrated] = [windows.newHome(), windows.newHome()];
  const challenge = storeOldTable(old, 1000);
  cpSync(old, migrated, { recursive: true });
  await withThread(PROJECT_ROOT, migrated, (ask) => ask(call('migrate')));
  const [read, oldRead] = [
    call('tables:read', [challenge]),
    { job: 'contenders', args: [challenge] },
  ];
  await compare('a table of 1,000', 1000, [migrated, read], [old, oldRead]);
}

/** Gives a measure of entering a new round's score and a new best, among so many of each. */
async function recorderOn(ask, rounds) {
  const game = findGame({ game: 'boxball', mode: 'classic', rules: 1 });
  const best = (subject) => ({ kind: 'bests', player: FIRST_PLAYER, subject, value: 1 });
  const earlier = Array.from({ length: rounds }, (_, level) => best(`level ${level}`));
  await ask(call('ledger:merge', earlier));
  let seed = 0;
  return async () => {
    const round = beginRound(game, { seed: ++seed, player: 'Benchmark', recorded: null });
    const line = playRound(game, seed, masher);
    const ending = toReplay({ ...round, line, ranked: true, owner: FIRST_PLAYER });
    const start = performance.now();
    const placing = await ask(call('round:finish', ending, '2026-01-02T00:00:00Z'));
    await ask(call('ledger:merge', [best(`round ${seed}`)]));
    if (!placing?.entered) throw new Error('The score was not entered.');
    return performance.now() - start;
  };
}

async function recording(windows) {
  section('Recording a result', 'ten times the data costs at most ten times as much');
  const among = (rounds, work) => {
    const home = windows.newHome();
    storeReplays(home, rounds);
    return withThread(PROJECT_ROOT, home, async (ask) => work(await recorderOn(ask, rounds)));
  };
  const [usual, tenfold] = await among(USUAL_ROUNDS, (few) =>
    among(10 * USUAL_ROUNDS, (many) => mediansInTurn(15, [few, many])),
  );
  const measured = `${figure(tenfold / usual)} times (${figure(tenfold)} ms, ${figure(usual)} ms)`;
  report('5,000 rounds against 500', measured, tenfold <= 10 * usual);
}

/** Lists a library and a table, and records results. */
export async function store(windows) {
  await listing(windows);
  await recording(windows);
}
