import { expect, test } from 'vitest';
import { viewOf } from '../../../renderer/games/catalogue';
import { raceOutcome } from '../../../renderer/session/results/race-outcome';
import { Session } from '../../../renderer/session/session';
import { ARCADE as BOXBALL } from '../../../shared/games/boxball/arcade';
import { wild2 } from '../../../shared/games/fishing/wild';
import { roundBefore } from '../../players/cut-round';
import { entriesOf, onDisk, restart } from '../on-disk';

test.each([
  ['a run', (starter, view) => starter.start(view), false],
  ['a single level', (starter, view) => starter.startStage(view, 1), true],
])('%s that was slowed is still that after a restart', async (_what, start, single) => {
  const app = onDisk();
  await start(app.starter, viewOf({ game: 'breakout', mode: 'arcade', rules: 1 }));
  await app.run('slower');
  await app.tap('press');
  await app.pass(5000);
  const restarted = await restart(app);
  const [entry] = await restarted.library();
  await restarted.opener.continue(entry.file);
  await restarted.settle();
  expect(restarted.round()).toMatchObject({ ranked: false, owner: 'first' });
  expect(restarted.host.current.singleStage).toBe(single);
});

/** Plays the last moments of a round, with the press held. */
async function finish(app, round, speed) {
  app.host.enter(new Session(round, 'continued', app.settings));
  app.host.withMachine((machine) => {
    machine.setLiveSpeed(speed);
    machine.skipCountdown();
    machine.input.press('test', 'press');
  });
  await app.pass(300);
  await app.settle();
}

test('a stage that is cleared slowly wins its stars and the next, but no best and no race', async () => {
  const round = await roundBefore(BOXBALL, 'stage', { frames: 1500 });
  const app = onDisk();
  await finish(app, { ...round, purpose: 'stage' }, 0.5);
  expect(entriesOf(app, 'stars')).toEqual({ 'boxball/arcade#1': 3, 'boxball/arcade#2': 0 });
  expect(entriesOf(app, 'bests')).toEqual({});
  expect(app.platform.sent('records:keep')).toEqual([]);
  const loser = { line: round.line.take(0), player: 'Cy' };
  expect(raceOutcome(app.round(), loser, false).won).toBe(false);
});

test('a slow catch is found, and leaves the record to the first at full speed', async () => {
  const round = await roundBefore(wild2, 'land', { frames: 1500 });
  const app = onDisk();
  const sizes = () => Object.values(entriesOf(app, 'bests'));
  await finish(app, round, 0.75);
  expect([sizes(), app.platform.sent('records:keep')]).toEqual([[0], []]);
  await finish(app, round, 1);
  expect(sizes()[0]).toBeGreaterThan(0);
  expect(app.platform.sent('records:keep')).toHaveLength(1);
});

test('a speed is kept for its player and mode, and spoils no try and no round under way', async () => {
  const app = onDisk();
  const view = viewOf(BOXBALL.id);
  app.starter.start(view);
  await app.run('slower');

  const restarted = onDisk(app.home);
  const { starter, settings, host } = restarted;
  const speed = () => host.current.machine.transport.liveSpeed;
  settings.load(app.platform.sent('settings:save').at(-1)[0]);
  starter.start(view);
  expect(speed()).toBe(0.75);

  const fresh = restarted.round();
  const underWay = { ...fresh, line: fresh.line.play([{ pointer: null, held: [], once: null }]) };
  const speedOf = (round) => (host.enter(new Session(round, 'continued', settings)), speed());
  expect(speedOf({ ...underWay, ranked: false, slowed: true })).toBe(0.75);
  expect(speedOf(underWay)).toBe(1);
  expect(speedOf({ ...fresh, challenge: { name: 'club', attempt: 1, unseen: true } })).toBe(1);

  starter.start(viewOf(wild2.id));
  expect(speed()).toBe(1);
  await restarted.players.switchTo('cy');
  starter.start(view);
  expect(speed()).toBe(1);
});
