import { expect, test } from 'vitest';
import { viewOf } from '../../../renderer/games/catalogue';
import { subjectKey } from '../../../shared/store/ledger/entry';
import { inMemory } from '../memory-platform';
import { entriesOf, onDisk } from '../on-disk';

const PODS = viewOf({ game: 'pod-chase', mode: 'classic', rules: 1 });

test('a new player has their own stars and keys, and the room keeps its sound', async () => {
  const { players, settings, ledger } = inMemory();
  settings.change({ name: 'Zoë', keys: { undo: ['U'] }, muted: true });
  ledger.merge([ledger.current.entry('stars', subjectKey(PODS.game.id, 1), 3)]);
  await players.add('Ada');
  const { name, keys, muted } = settings.current;
  expect([name, ledger.current.stars(PODS.game.id, 1), keys, muted]).toEqual([
    'Ada',
    undefined,
    {},
    true,
  ]);
  settings.change({ muted: false });
  await players.switchTo('first');
  expect(settings.current).toMatchObject({ keys: { undo: ['U'] }, muted: false });
  expect(ledger.current.stars(PODS.game.id, 1)).toBe(3);
});

test('someone who has no name yet and adds one is still the only player', async () => {
  const { players, settings } = inMemory();
  await players.add('Zoë');
  expect(settings.household.getState()).toMatchObject({
    playing: 'first',
    players: { first: { name: 'Zoë' } },
  });
  expect(Object.keys(settings.household.getState().players)).toEqual(['first']);
});

test('passing the turn puts the round aside, and its time goes to whoever played it', async () => {
  const app = onDisk();
  app.settings.change({ name: 'Zoë' });
  app.starter.start(PODS);
  await app.pass(4000);
  await app.tap('E');
  await app.pass(600_000);
  await app.tap('E');
  await app.players.add('Ada');
  expect([app.host.current, app.navigation.place.screen]).toEqual([null, 'arcade']);
  expect(await app.library()).toMatchObject([{ owner: 'first', autosave: 'parked', frames: 2 }]);
  expect(entriesOf(app, 'played')).toEqual({});
  expect(entriesOf(app, 'played', 'first')).toEqual({
    'pod-chase/classic': { rounds: 0, seconds: 4 + 60 },
  });
});

test('a round that is ended twice counts once', async () => {
  const app = onDisk();
  app.starter.start(PODS);
  await app.tap(...Array(50).fill('E'));
  await app.run('undo');
  await app.tap('E');
  expect(app.round()).toMatchObject({ rewinds: 1, line: { length: 50 } });
  expect(app.ledger.current.tally(PODS.game.id).rounds).toBe(1);
  await app.settle();
});

test('a player whose files cannot be deleted stays', async () => {
  const { players, settings, platform, messages } = inMemory();
  settings.change({ name: 'Zoë' });
  await players.add('Ada');
  const ada = settings.playerId;
  platform.failures.set('players:forget', 'The disk is read-only.');
  await players.remove(ada);
  expect([settings.playerId, messages()]).toMatchObject([ada, [{ kind: 'problem' }]]);
  platform.failures.clear();
  await players.remove(ada);
  expect(Object.keys(settings.household.getState().players)).toEqual([settings.playerId]);
});
