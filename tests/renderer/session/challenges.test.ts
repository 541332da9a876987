import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { raceOutcome } from '../../../renderer/session/results/race-outcome';
import { scoreCurve } from '../../../renderer/session/results/score-curve';
import { ghostName } from '../../../renderer/wording/phrases';
import { dailyChallenge, streakOf } from '../../../shared/challenges/daily';
import { scratchFolder } from '../../e2e/harness/scratch-folder';
import { FRIDAY, MOVES_FOR, writeTry } from '../../electron/challenge-files';
import { onDisk, restart } from '../on-disk';

const friendsFile = (app, fields) =>
  app.handle(writeTry(join(scratchFolder(), 'bo.rewind'), { player: 'Bo', ...fields }));
const table = async (app) =>
  (await app.storage.call('tables:read', [FRIDAY]))[0]
    .map(({ score, attempt }) => [attempt, score])
    .sort();
const topTen = async (app) => (await app.storage.scoreFile.read()).rows().map(({ score }) => score);
const BOXBALL_CLUB = { ...FRIDAY, game: 'boxball' };

async function finish(app, move) {
  await app.settle();
  while (!app.host.current.machine.playhead.over) await app.tap(move);
  await app.settle();
}

test('a first try counts for the top 10, and later ones only for the table', async () => {
  const app = onDisk();
  app.starter.challenge(FRIDAY);
  await finish(app, 'E');
  for (const move of ['N', 'W', 'S']) {
    app.starter.playNext(app.host.current);
    await finish(app, move);
  }
  expect(app.round()).toMatchObject({ ranked: true, challenge: { attempt: 4 } });
  expect(await topTen(app)).toEqual([22]);
  expect(await table(app)).toEqual([
    [1, 22],
    [3, 125],
  ]);
});

test('each player’s first try counts for the top 10, whoever has played before', async () => {
  const app = onDisk();
  app.settings.change({ name: 'Zoë' });
  app.starter.challenge(FRIDAY);
  await finish(app, 'E');
  await app.players.add('Ada');
  app.starter.challenge(FRIDAY);
  await finish(app, 'W');
  expect(await await topTen(app)).toEqual([22, 125]);
});

test.each(['fishing', 'breakout', 'boxball'])(
  'a try at %s waits for a key or a click, and until then costs nothing',
  async (game) => {
    const app = onDisk();
    app.starter.challenge({ ...FRIDAY, game });
    app.host.withMachine(({ input }) => input.point({ x: 100, y: 100 }));
    await app.pass(5000);
    expect(app.round().line.length).toBe(0);
    const next = await restart(app);
    next.starter.challenge({ ...FRIDAY, game });
    expect(next.round().challenge.attempt).toBe(1);
  },
);

test('a first try that is left after a moment is used up, and can be continued', async () => {
  const before = onDisk();
  before.starter.challenge(BOXBALL_CLUB);
  await before.tap('press');
  await before.pass(100);

  const app = await restart(before);
  const [entry] = await app.library();
  await app.opener.continue(entry.file);
  expect(entry.slot).toBe('challenge');
  expect(app.round()).toMatchObject({ rewinds: 0, challenge: { attempt: 1 } });
  app.starter.challenge(BOXBALL_CLUB);
  expect(app.round().challenge.attempt).toBe(2);
});

test('a friend’s replay is held back once, and watching it costs nothing', async () => {
  const app = onDisk();
  await app.opener.open(friendsFile(app));
  expect([app.host.current, app.navigation.place.sheet]).toEqual([null, 'spoiler']);

  app.guard.spoiler.getState().reveal();
  expect(app.host.current.watching).toBe(true);
  await app.run('race-this');
  await finish(app, 'W');
  const { line, ghost, challenge } = app.round();
  expect([challenge.attempt, await topTen(app), await table(app)]).toEqual([1, [125], [[1, 125]]]);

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
    verdict: 'The race is a draw',
    names: ['You', 'Ghost'],
  });
  const curve = await scoreCurve(line, new AbortController().signal);
  expect(curve).toEqual(
    Array.from({ length: 51 }, (_, frame) => ({ frame, score: line.take(frame).status.score })),
  );
});

test('a friend’s round is shown at once in the middle of a try, which stays Pure', async () => {
  const app = onDisk();
  app.starter.challenge(FRIDAY);
  await app.tap('E');
  await app.opener.open(friendsFile(app));
  expect(app.host.current.watching).toBe(true);
  await app.opener.continue((await app.library())[0].file);
  await app.tap('E');
  expect(app.round()).toMatchObject({ rewinds: 0, challenge: { attempt: 1 }, line: { length: 2 } });
});

test('only today’s challenge adds to a streak, and only to that of its player', async () => {
  const app = onDisk();
  vi.setSystemTime(new Date(2026, 11, 29, 12));
  const streakAfter = async (challenge) => {
    app.starter.challenge(challenge);
    await app.tap('E');
    return streakOf(app.ledger.current.tries(), '2026-12-29');
  };
  expect(await streakAfter(dailyChallenge('2026-12-25'))).toBe(0);
  expect(await streakAfter(dailyChallenge('2026-12-29'))).toBe(1);
  await app.players.switchTo('ada');
  expect(app.ledger.current.tries()).toEqual([]);
});

test('a table takes its own rounds, says why not the others, and can give a row back', async () => {
  const [app, folder] = [onDisk(), scratchFolder()];
  writeTry(join(folder, 'in/a.rewind'), { moves: MOVES_FOR[80], name: null });
  writeTry(join(folder, 'in/b.rewind'), { name: 'monday club' });
  writeTry(join(folder, 'in/c.rewind'), { name: null, seed: 7 });
  app.challenges.join(FRIDAY);
  await app.settle();
  await app.challenges.add([app.handle(join(folder, 'in')), app.handle(join(folder, 'in'))]);
  const { added, known, leftOut } = app.challenges.store.getState().intake;
  expect([added, known, await table(app)]).toEqual([1, 1, [[null, 80]]]);
  expect(leftOut.slice(0, 2).map(({ reason }) => reason)).toEqual([
    expect.stringContaining('in/b.rewind: The challenge "monday club" is played on the seed'),
    'in/c.rewind: The round belongs to no challenge.',
  ]);

  await app.challenges.removeRow((await app.platform.request('tables:read', [FRIDAY]))[0][0]);
  expect([await table(app), app.messages()[0].text]).toEqual([
    [],
    'Took in/a.rewind (no name) off the table.',
  ]);
  app.messages()[0].action.run();
  await app.settle();
  expect(await table(app)).toEqual([[null, 80]]);
});

test.each([
  ['Undo', (app) => app.messages().at(-1).action.run()],
  ['joining it', (app) => app.challenges.join(FRIDAY)],
  ['one of its rounds', (app) => app.challenges.add([friendsFile(app)])],
])('a removed challenge keeps its table and its tries, and %s brings it back', async (_, act) => {
  const app = onDisk();
  const listed = () => app.platform.request('challenges:list');
  app.starter.challenge(FRIDAY);
  await finish(app, 'W');
  await app.challenges.add([friendsFile(app)]);
  await app.challenges.removeChallenge(FRIDAY);
  expect(await listed()).toEqual([]);

  await act(app);
  await app.settle();
  expect(await listed()).toEqual([FRIDAY]);
  expect(await table(app)).toEqual([
    [1, 125],
    [1, 22],
  ]);
  const next = await restart(app);
  next.starter.challenge(FRIDAY);
  expect(next.round().challenge.attempt).toBe(2);
});

test('a program’s ghost is marked as one, also after a restart and in a rematch', async () => {
  const before = onDisk();
  await before.opener.race(friendsFile(before, { name: null, extra: '<round program="true"/>' }));
  await before.tap('W');

  const app = await restart(before);
  await app.opener.continue((await app.library())[0].file);
  await finish(app, 'W');
  const { line, ghost, program } = app.round();
  expect([ghostName(ghost), program]).toEqual(['Bo (program)', undefined]);
  expect(raceOutcome({ line, player: 'Bo' }, ghost, false).names).toEqual(['You', 'Bo (program)']);
  app.starter.reset(app.host.current);
  expect(ghostName(app.round().ghost)).toBe('Bo (program)');
});

test('a file that is ranked has its warnings shown', async () => {
  const app = onDisk();
  await app.challenges.add([friendsFile(app, { moves: 'E*52' })]);
  expect(app.challenges.store.getState().intake).toMatchObject({
    added: 1,
    warnings: [expect.stringMatching(/^bo\.rewind: .*ignored/)],
  });
});

test('a try that is handed in under a player’s own name is used up', async () => {
  const app = onDisk();
  app.settings.change({ name: 'Ada' });
  const nextTry = () => (app.starter.challenge(FRIDAY), app.round().challenge.attempt);
  await app.challenges.add([friendsFile(app)]);
  expect(nextTry()).toBe(1);
  await app.challenges.add([friendsFile(app, { player: 'ada', moves: MOVES_FOR[80] })]);
  expect(nextTry()).toBe(2);
});

test('Cancel stops the work on many files, and keeps those that were done', async () => {
  const [app, folder] = [onDisk(), scratchFolder()];
  for (const player of 'ABCDE') writeTry(join(folder, `${player}.rewind`), { player });
  const { answers } = app.platform;
  const add = answers['tables:add'];
  answers['tables:add'] = async (...args) => {
    await app.pass(150);
    app.jobs.store.getState().job?.cancel();
    // Each file takes a second, and so a slice of its own.
    let seconds = 0;
    const clock = vi.spyOn(Date, 'now').mockImplementation(() => 1000 * seconds++);
    return Promise.resolve(add(...args)).finally(() => clock.mockRestore());
  };
  await app.challenges.add([app.handle(folder)]);
  expect([app.challenges.store.getState().intake.added, (await table(app)).length]).toEqual([2, 2]);
});

test('a removed player keeps their name on a try that they played before they had one', async () => {
  const app = onDisk();
  app.starter.challenge(FRIDAY);
  await finish(app, 'E');
  await app.storage.forget('first', 'Zoë');
  expect(await app.storage.call('tables:read', [FRIDAY])).toMatchObject([
    [{ player: 'Zoë', score: 22, attempt: 1 }],
  ]);
});
