import { expect, test } from 'vitest';
import { viewOf } from '../../../renderer/games/catalogue';
import { BREAKOUT, sampleReplay } from '../../electron/sample-replay';
import { inMemory } from '../memory-platform';
import { onDisk } from '../on-disk';

const PODS = viewOf({ game: 'pod-chase', mode: 'classic', rules: 1 });

test('a new player has their own stars and keys, and the room keeps its sound', async () => {
  const { players, settings } = inMemory();
  settings.change({ progress: { 'pod-chase/par': { 1: 3 } }, keys: { undo: ['U'] }, muted: true });
  await players.add('Ada');
  const { name, progress, keys, muted } = settings.current;
  expect([name, progress, keys, muted]).toEqual(['Ada', {}, {}, true]);
  settings.change({ muted: false });
  await players.switchTo('first');
  expect(settings.current).toMatchObject({ keys: { undo: ['U'] }, muted: false });
});

test('passing the turn puts the round aside, and its time goes to whoever played it', async () => {
  const app = onDisk();
  app.starter.start(PODS);
  await app.pass(4000);
  await app.tap('E');
  await app.pass(600_000);
  await app.tap('E');
  await app.players.add('Ada');
  expect([app.host.current, app.navigation.place.screen]).toEqual([null, 'arcade']);
  expect(await app.library()).toMatchObject([{ owner: 'first', autosave: 'parked', frames: 2 }]);
  expect(app.settings.current.played).toEqual({});
  expect(app.settings.roster.getState().players.first.played).toEqual({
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
  expect(app.settings.current.played['pod-chase/classic'].rounds).toBe(1);
  await app.settle();
});

test('a player whose files cannot be deleted stays', async () => {
  const { players, settings, platform, messages } = inMemory();
  await players.add('Ada');
  const ada = settings.playerId;
  platform.failures.set('players:forget', 'The disk is read-only.');
  await players.remove(ada);
  expect([settings.playerId, messages()]).toMatchObject([ada, [{ kind: 'problem' }]]);
  platform.failures.clear();
  await players.remove(ada);
  expect(Object.keys(settings.roster.getState().players)).toEqual([settings.playerId]);
});

test('each player’s ghost is their own best', async () => {
  const { storage } = onDisk();
  await storage.enterScore(sampleReplay({ id: 'a', score: 900 }));
  await storage.enterScore(sampleReplay({ id: 'b', score: 5, owner: 'ada' }));
  await storage.enterScore(sampleReplay({ id: 'c', score: 7, owner: 'ada', rewinds: 1 }));
  expect(storage.readReplay(storage.ghostOf('ada', BREAKOUT)).id).toBe('c');
  expect(storage.ghostOf('bob', BREAKOUT)).toBeNull();
});
