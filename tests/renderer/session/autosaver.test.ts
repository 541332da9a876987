import { expect, test } from 'vitest';
import { viewOf } from '../../../renderer/games/catalogue';
import { inMemory } from '../memory-platform';

const POD_CHASE = viewOf({ game: 'pod-chase', mode: 'classic', rules: 1 });
const BOXBALL = viewOf({ game: 'boxball', mode: 'classic', rules: 1 });

const saves = ({ platform }) =>
  platform.sent('round:autosave').map(([, replay]) => [replay.frames, replay.autosave]);

async function afterOneTurn() {
  const app = inMemory();
  app.starter.start(POD_CHASE);
  await app.tap('E');
  return app;
}

test('the first move is saved at once, and later ones every three seconds', async () => {
  const app = await afterOneTurn();
  await app.tap('E', 'N');
  expect(saves(app)).toEqual([[1, 'playing']]);
  await app.pass(60_000);
  expect(saves(app).slice(1)).toEqual([[3, 'playing']]);
});

test('leaving the play screen parks the round', async () => {
  const app = await afterOneTurn();
  app.navigation.showScreen('arcade');
  await app.outbox.flush();
  expect(saves(app).at(-1)).toEqual([1, 'parked']);
});

test('another game parks the round before, whose saves then stop', async () => {
  const app = await afterOneTurn();
  await app.tap('E');
  app.starter.start(BOXBALL);
  await app.pass(10_000);
  expect(saves(app).slice(1)).toEqual([[2, 'parked']]);
});

test('watching a round saves nothing', async () => {
  const { round } = (await afterOneTurn()).host.current.machine;
  const app = inMemory();
  app.opener.watchRound(round);
  await app.pass(5000);
  app.autosaves.park();
  expect([app.host.current.machine.playhead.frame, saves(app)]).toEqual([1, []]);
});

test('a failing disk is told of once, and the next save that works mends it', async () => {
  const app = inMemory();
  app.platform.failures.set('round:autosave', 'The disk is full.');
  app.starter.start(POD_CHASE);
  await app.tap('E', 'E');
  await app.pass(3000);
  expect(app.messages()).toMatchObject([
    { text: 'The disk is full. The app keeps trying.', action: { label: 'Save elsewhere…' } },
  ]);

  app.platform.failures.clear();
  app.autosaves.park();
  await app.outbox.flush();
  expect([saves(app), app.messages()]).toEqual([[[2, 'parked']], []]);
});
