import { expect, test } from 'vitest';
import { viewOf } from '../../../renderer/games/catalogue';
import { par } from '../../../shared/games/pod-chase/par';
import { solve } from '../../../shared/games/pod-chase/solver';
import { PlayerLedger } from '../../../shared/store/ledger/player-ledger';
import { FRIDAY } from '../../electron/challenge-files';
import { entriesOf, onDisk, restart } from '../on-disk';
import { inWorkshop } from '../workshop/in-workshop';

const POD_CHASE = viewOf({ game: 'pod-chase', mode: 'classic', rules: 1 });
const problems = (app) => app.messages().filter(({ kind }) => kind === 'problem');

test('a first try that ends on a full disk is unsaved until there is room, and then is whole', async () => {
  const app = onDisk();
  const freeDisk = app.fillDisk();
  app.starter.challenge(FRIDAY);
  await app.tap(...Array(50).fill('E'));
  expect(await app.outbox.flush(), 'what closing the window asks about').toBe('The disk is full.');
  expect(problems(app)).toMatchObject([{ text: 'The disk is full. The app keeps trying.' }]);

  freeDisk();
  expect([await app.outbox.flush(), problems(app)]).toEqual([null, []]);
  const next = await restart(app);
  expect(await next.storage.boards.bests()).toMatchObject([{ score: 22 }]);
  expect(await next.storage.call('tables:read', [FRIDAY])).toMatchObject([
    [{ score: 22, attempt: 1 }],
  ]);
  expect(Object.values(entriesOf(next, 'tries'))).toMatchObject([{ count: 1 }]);
  expect(await next.library()).toMatchObject([{ use: 'score' }]);
});

test('the app tries again by itself, and stars and bests come with the rest', async () => {
  const app = onDisk();
  const freeDisk = app.fillDisk();
  await app.starter.startStage(viewOf(par.id), 1);
  const moves = solve(app.round().line.end.state);
  await app.tap(...moves);
  await app.pass(3000);
  await app.settle();
  freeDisk();
  await app.pass(5000);
  await app.settle();
  const ledger = new PlayerLedger(await app.storage.ledger.read(), 'first');
  expect([ledger.stars(par.id, 1), ledger.best(par.id, 1)]).toEqual([3, -moves.length]);
});

test('an edit of a level on a full disk is not lost', async () => {
  const app = await inWorkshop();
  await app.edits.add(null, 'breakout', [app.edits.newLevel('breakout')], true);
  await app.settle();
  const freeDisk = app.fillDisk();
  app.edits.setLevel({ ...app.history.entry.level, name: 'Kept' }, 'name');
  expect(await app.outbox.flush()).toBe('The disk is full.');
  freeDisk();
  expect(await app.outbox.flush()).toBeNull();
  expect((await inWorkshop(app.home)).names()).toEqual(['Kept']);
});

test('passing the turn while an autosave fails leaves the round its own player’s', async () => {
  const app = onDisk();
  app.settings.change({ name: 'Zoë' });
  const freeDisk = app.fillDisk();
  app.starter.start(POD_CHASE);
  await app.tap('E', 'E');
  await app.players.add('Ada');
  freeDisk();
  await app.pass(10_000);
  app.starter.start(POD_CHASE);
  await app.tap('N');
  const rounds = (await app.library()).map(({ player, owner, frames, use }) => [
    player,
    owner,
    frames,
    use,
  ]);
  expect(rounds.sort()).toEqual([
    ['Ada', app.settings.playerId, 1, 'to-continue'],
    ['Zoë', 'first', 2, 'to-continue'],
  ]);
});

test('a score waits for an earlier one that could not be saved, so the place that it shows is true', async () => {
  const app = onDisk();
  const freeDisk = app.fillDisk();
  app.starter.start(POD_CHASE);
  await app.tap(...Array(50).fill('E'));
  await app.settle();
  app.starter.start(POD_CHASE);
  await app.tap(...Array(50).fill('E'));
  await app.settle();

  // There is room again just after the first score has been tried.
  const { answers } = app.platform;
  const finish = answers['round:finish'];
  answers['round:finish'] = (...args) => finish(...args).finally(freeDisk);
  expect(await app.outbox.flush()).toBe('The disk is full.');
  expect(await app.outbox.flush()).toBeNull();
  expect(app.host.current.result.getState().placing.board.total).toBe(2);
});
