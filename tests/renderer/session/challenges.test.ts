import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../../build/project-root';
import { raceOutcome } from '../../../renderer/session/results/race-outcome';
import { scoreCurve } from '../../../renderer/session/results/score-curve';
import { spoils } from '../../../renderer/session/try-keeper';
import { dailyChallenge, dayOf, streakOf } from '../../../shared/challenges/daily';
import { scratchFolder } from '../../e2e/harness/scratch-folder';
import { FRIDAY, MOVES_FOR, writeTry } from '../../electron/challenge-files';
import { onDisk } from '../on-disk';

const friendsFile = (app, fields) =>
  app.handle(writeTry(join(scratchFolder(), 'bo.rewind'), { player: 'Bo', ...fields }));
const table = (app) =>
  app.storage
    .contenders(FRIDAY)
    .map(({ score, attempt }) => [attempt, score])
    .sort();
const topTen = (app) => app.platform.sent('scores:enter').map(([{ score }]) => score);

async function finish(app, move) {
  await app.settle();
  while (!app.host.current.machine.playhead.over) await app.tap(move);
  await app.settle();
}

test('a first try counts for the top 10, and later ones only for the table', async () => {
  const app = onDisk();
  await app.starter.challenge(FRIDAY);
  await finish(app, 'E');
  for (const move of ['N', 'W', 'S']) {
    app.starter.playNext(app.host.current);
    await finish(app, move);
  }
  expect(app.round()).toMatchObject({ ranked: true, challenge: { attempt: 4 } });
  expect(topTen(app)).toEqual([22]);
  expect(table(app)).toEqual([
    [1, 22],
    [3, 125],
  ]);
});

test('an abandoned first try is used up, though it can be continued', async () => {
  const before = onDisk();
  await before.starter.challenge(FRIDAY);
  await before.tap('E');
  await before.autosaves.park();
  const app = onDisk(before.home);
  const [entry] = await app.library();
  await app.opener.continue(entry.file);
  expect(entry.slot).toBe('challenge');
  expect(app.round()).toMatchObject({ rewinds: 0, challenge: { attempt: 1, unseen: true } });
  await app.starter.challenge(FRIDAY);
  expect(app.round().challenge).toMatchObject({ attempt: 2, unseen: false });
});

test('a friend’s replay is held back, and only watching it gives up the first try', async () => {
  const app = onDisk();
  await app.opener.open(friendsFile(app));
  expect([app.host.current, app.navigation.place.sheet]).toEqual([null, 'spoiler']);
  expect(await app.storage.tries()).toEqual([]);

  app.tries.spoiler.getState().reveal();
  expect(app.host.current.watching).toBe(true);
  await app.run('race-this');
  await finish(app, 'W');
  const { line, ghost, challenge } = app.round();
  expect([challenge.attempt, topTen(app), table(app)]).toEqual([2, [], [[2, 125]]]);

  const you = { line, player: 'Zoë' };
  expect(raceOutcome(you, ghost, false)).toMatchObject({
    won: true,
    verdict: 'You win by 103 points',
  });
  expect(raceOutcome(ghost, you, true)).toMatchObject({
    won: false,
    verdict: 'Zoë wins by 103 points',
  });
  expect(raceOutcome(you, you, false)).toMatchObject({
    verdict: 'A dead heat',
    names: ['You', 'Ghost'],
  });
  const curve = await scoreCurve(line, new AbortController().signal);
  expect(curve).toEqual(
    Array.from({ length: 51 }, (_, frame) => ({ frame, score: line.take(frame).status.score })),
  );
});

test('to watch a friend’s round in the middle of a try costs that try a rewind', async () => {
  const app = onDisk();
  await app.starter.challenge(FRIDAY);
  await app.tap('E');
  await app.autosaves.park();
  await app.opener.open(friendsFile(app));
  await app.opener.continue((await app.library())[0].file);
  await app.tap('E');
  expect(app.round()).toMatchObject({ rewinds: 1, challenge: { attempt: 1 } });
});

test('watching the seed in a file that names no challenge gives up the first try too', async () => {
  const app = onDisk();
  await app.opener.watch(friendsFile(app, { name: null }));
  await app.starter.challenge(FRIDAY);
  expect(app.round().challenge).toMatchObject({ attempt: 2, unseen: false });
});

test('a seed that has a score here has been seen', async () => {
  const app = onDisk();
  writeFileSync(
    join(app.home, 'scores.txt'),
    'game\tmode\tscore\tname\tdate\trewinds\tseed\npod-chase\tclassic\t5\tAl\t2026-01-02\t0\t3895267170\n',
  );
  await app.starter.challenge(FRIDAY);
  expect(app.round().challenge).toMatchObject({ attempt: 1, unseen: false });
});

test('only today’s challenge adds to a streak', async () => {
  const [app, today] = [onDisk(), dayOf(new Date())];
  await app.starter.challenge({ game: 'breakout', mode: 'classic', name: today });
  expect(streakOf(await app.storage.tries(), 'first', today)).toBe(0);
  await app.starter.challenge(dailyChallenge(today));
  expect(streakOf(await app.storage.tries(), 'first', today)).toBe(1);
});

test('a table takes its own rounds, says why not the others, and can give a row back', async () => {
  const [app, folder] = [onDisk(), scratchFolder()];
  writeTry(join(folder, 'a.rewind'), { moves: MOVES_FOR[80], name: null });
  writeTry(join(folder, 'b.rewind'), { name: 'monday club' });
  writeTry(join(folder, 'c.rewind'), { name: null, seed: 7 });
  await app.challenges.add(FRIDAY, [app.handle(folder), app.handle(folder)]);
  const { added, known, leftOut } = app.challenges.store.getState().intake;
  expect([added, known, table(app)]).toEqual([1, 1, [[null, 80]]]);
  expect(leftOut.slice(0, 2).map(({ reason }) => reason)).toEqual([
    'b.rewind: It is a try at another challenge, "monday club" in pod-chase classic.',
    'c.rewind: It was played on another seed than this challenge.',
  ]);

  await app.challenges.remove(FRIDAY, (await app.platform.request('challenges:table', FRIDAY))[0]);
  expect([table(app), app.messages()[0].text]).toEqual([[], 'Took a (no name) off the table.']);
  app.messages()[0].action.run();
  await app.settle();
  expect(table(app)).toEqual([[null, 80]]);
});

test('Cancel stops the work on many files, and keeps those that were done', async () => {
  const [app, folder] = [onDisk(), scratchFolder()];
  for (const player of 'ABCDE') writeTry(join(folder, player), { player });
  const { answers } = app.platform;
  const add = answers['challenges:add'];
  answers['challenges:add'] = async (...args) => {
    await app.pass(150);
    app.jobs.store.getState().job?.cancel();
    return add(...args);
  };
  await app.challenges.add(FRIDAY, [app.handle(folder)]);
  expect([app.challenges.store.getState().intake.added, table(app).length]).toEqual([2, 2]);
});

test('the golden file of tries opens, and a damaged one is kept aside', async () => {
  const app = onDisk();
  const path = join(app.home, 'challenges', 'tries.json');
  mkdirSync(join(app.home, 'challenges'));
  copyFileSync(join(PROJECT_ROOT, 'tests/fixtures/golden/tries.json'), path);
  await app.starter.challenge(FRIDAY);
  expect(app.round().challenge.attempt).toBe(3);

  writeFileSync(path, '[{"game":');
  await expect(app.storage.tries()).rejects.toThrow('was kept as tries.old.json');
  expect(readFileSync(path.replace('.json', '.old.json'), 'utf8')).toBe('[{"game":');
  expect(await app.storage.tries()).toEqual([]);
});

test('a round spoils a challenge only for another player who has not tried it', async () => {
  const app = onDisk();
  await app.starter.challenge(FRIDAY);
  await finish(app, 'E');
  const round = app.round();
  const spoilsFor = async (player) => spoils(round, await app.storage.tries(), player);
  expect([await spoilsFor('first'), await spoilsFor('ada')]).toEqual([false, true]);
  await app.storage.beginTry(FRIDAY, 'ada');
  expect(await spoilsFor('ada')).toBe(false);
});

test('a removed player keeps their name on a try that they played before they had one', async () => {
  const app = onDisk();
  await app.starter.challenge(FRIDAY);
  await finish(app, 'E');
  await app.storage.forgetPlayer('first', 'Zoë');
  expect(app.storage.contenders(FRIDAY)).toMatchObject([{ player: 'Zoë', score: 22, attempt: 1 }]);
});
