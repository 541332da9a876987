import { expect, test } from 'vitest';
import { viewOf } from '../../../renderer/games/catalogue';
import { inMemory } from '../memory-platform';

const POD_CHASE = viewOf({ game: 'pod-chase', mode: 'classic', rules: 1 });

const placing = (name) => ({
  board: { id: { ...POD_CHASE.game.id, board: 'pure' }, warnings: [] },
  row: { rank: 3, name },
  entered: true,
});

const ANSWERS = {
  'round:finish': ({ player }) => placing(player),
  'scores:rename': (...args) => placing(args[2]),
};

async function playRound(app, options) {
  app.starter.start(POD_CHASE, options);
  while (!app.host.current.machine.playhead.over) await app.tap('E');
  return app.host.current;
}

test('the end of live play enters a score, and watching that ending again does not', async () => {
  const app = inMemory(ANSWERS);
  const session = await playRound(app);
  app.host.withMachine((machine) => machine.rewind());
  await app.pass(60_000);
  const { line } = session.machine.round;
  expect(session.machine.playhead.over).toBe(true);
  expect(app.platform.sent('round:finish')).toMatchObject([
    [{ score: line.status.score }, expect.any(String)],
  ]);
  expect(session.result.getState().line).toBe(line);
});

test('a round with a changed option enters no score', async () => {
  const app = inMemory(ANSWERS);
  await playRound(app, { spawnChance: 0 });
  expect(app.platform.sent('round:finish')).toEqual([]);
});

test('the next attempt enters every score that could not be written', async () => {
  const app = inMemory(ANSWERS);
  app.platform.failures.set('round:finish', 'The disk is full.');
  const sessions = [await playRound(app), await playRound(app)];
  const failures = app.messages().filter(({ kind }) => kind === 'problem');
  expect(failures).toMatchObject([{ text: 'The disk is full. The app keeps trying.' }]);

  app.platform.failures.clear();
  await app.pass(5000);
  expect(app.platform.sent('round:finish').map(([{ score }]) => score)).toEqual(
    sessions.map(({ machine }) => machine.round.line.status.score),
  );
});

test('another player’s name goes on the row alone', async () => {
  const app = inMemory(ANSWERS);
  app.settings.change({ name: 'Strauß' });
  await app.players.add('Ada');
  const session = await playRound(app);
  app.results.rename(session, session.result.getState(), 'STRAUSS');
  await app.pass(0);
  expect(app.platform.sent('scores:rename')[0].slice(2)).toEqual(['STRAUSS', 'first']);
  expect(app.settings.current.name).toBe('Ada');
});

test('a new name goes on the row, and on the rounds to come', async () => {
  const app = inMemory(ANSWERS);
  const session = await playRound(app);
  app.results.rename(session, session.result.getState(), 'Zoë');
  await app.pass(0);
  expect(session.result.getState()).toMatchObject({ placing: { row: { name: 'Zoë' } } });
  await playRound(app);
  expect(app.platform.sent('round:finish').map(([{ player }]) => player)).toEqual([
    'Player',
    'Zoë',
  ]);
});

test('the name that is asked for before sharing goes on the score just made', async () => {
  const app = inMemory(ANSWERS);
  const session = await playRound(app);
  app.sharing.giveName('Zoë');
  await app.pass(0);
  expect([app.settings.current.name, session.result.getState().placing.row.name]).toEqual([
    'Zoë',
    'Zoë',
  ]);
});
