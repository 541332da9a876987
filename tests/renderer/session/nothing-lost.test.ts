import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { viewOf } from '../../../renderer/games/catalogue';
import { beginRound } from '../../../shared/engine/history/round';
import { toReplay } from '../../../shared/replay/to-replay';
import { scratchFolder } from '../../e2e/harness/scratch-folder';
import { entriesOf, onDisk, restart } from '../on-disk';

const modeOf = (game, mode = 'classic') => viewOf({ game, mode, rules: 1 });
const POD_CHASE = modeOf('pod-chase');

async function inPlay(app = onDisk()) {
  app.starter.start(POD_CHASE);
  await app.tap('E', 'E');
  return app;
}

async function continueOnly(app) {
  const [entry] = await app.library();
  await app.opener.continue(entry.file);
}

/** Somebody else's round, in a file outside the library. */
async function friendsFile(app, { game }, options = {}) {
  const round = beginRound(game, { seed: 5, options, id: 'theirs', player: 'Al', recorded: null });
  const path = join(scratchFolder(), 'friend.rewind');
  await app.storage.call(
    'replay:save',
    app.storage.mounts.add(path, 'write'),
    toReplay({ ...round, owner: null }),
  );
  return app.handle(path);
}

const summaries = async (app) =>
  (await app.library()).map(({ use, frames }) => `${use} ${frames}`).sort();

describe('a round that makes way', () => {
  test.each([
    ['Reset', (app) => app.run('reset'), 'recent 1'],
    ['a race', (app) => app.starter.race({ ...app.round(), line: app.round().line.take(0) }), null],
    ['practice', (app) => app.starter.start(POD_CHASE, { turns: 9 }), 'to-continue 1'],
  ])('for %s comes back as it stood, by the notice’s Undo', async (_name, displace, other) => {
    const app = await inPlay();
    const { id } = app.round();
    await displace(app);
    if (other) await app.tap('E');
    await app.settle();
    expect(app.messages()).toMatchObject([
      { text: expect.stringContaining('round of Pod Chase Classic') },
    ]);
    const [undo] = app.messages();
    app.notifier.dismiss(undo);
    undo.action.run();
    await app.tap('N');
    expect(app.round()).toMatchObject({ id, rewinds: 0, ranked: true, ghost: null });
    app.autosaves.park();
    expect(await summaries(app)).toEqual(['to-continue 3', other].filter(Boolean).sort());
    expect(app.messages()).toEqual([]);
  });

  test('for a new one after a restart is told of too, and is still pure', async () => {
    const before = await inPlay();
    const app = await inPlay(await restart(before));
    await app.settle();
    app.messages()[0].action.run();
    await expect.poll(() => app.round().id).toBe(before.round().id);
    await app.tap('N');
    expect([app.round().line.length, app.round().rewinds]).toEqual([3, 0]);
    await app.settle();
  });

  test('for a race on its own seed goes on as it stood', async () => {
    const app = await inPlay();
    app.starter.race(app.round());
    await app.tap('E', 'E', 'E');
    app.messages()[0].action.run();
    await app.tap('N');
    expect([app.round().ghost, app.round().rewinds]).toEqual([null, 0]);
    await app.settle();
  });
});

test('a round that came back from a crash is not made pure by leaving it', async () => {
  const crashed = await inPlay();
  await crashed.settle();
  const second = onDisk(crashed.home);
  await continueOnly(second);
  const third = await restart(second);
  await continueOnly(third);
  await third.tap('E');
  expect(third.round().rewinds).toBe(1);
  await third.settle();
});

test('opening a mode and leaving at once leaves nothing behind', async () => {
  const app = onDisk();
  app.starter.start(modeOf('fishing'));
  await app.tap('press');
  await app.pass(500);
  expect(app.round().line.length).toBeGreaterThan(20);
  app.navigation.showScreen('arcade');
  expect(await app.library()).toEqual([]);
});

test('the count of pauses survives a restart, which takes none itself', async () => {
  const before = onDisk();
  before.starter.start(modeOf('fishing'));
  await before.tap('press');
  await before.pass(4000);
  await before.run('play-pause');
  await before.run('play-pause');
  await before.pass(2000);
  before.host.interrupt();
  const app = await restart(before);
  await continueOnly(app);
  app.host.interrupt();
  await app.pass(20);
  expect(app.host.current.hud.getState()).toMatchObject({
    pause: null,
    hidesField: true,
    standing: 'pure',
  });
  expect(app.host.current.machine.pausesLeft).toBe(2);
});

test('pauses are mentioned only in the last free one, and neither a look nor an export is one', async () => {
  const before = onDisk();
  before.starter.start(modeOf('fishing'));
  await before.pass(3500);
  await before.run('export-video');
  const app = await restart(before);
  await app.opener.watch((await app.library())[0].file);
  await continueOnly(app);
  const said = [];
  for (let pause = 0; pause < 4; pause++) {
    await app.pass(2000);
    await app.run('play-pause');
    said.push(app.host.current.hud.getState().pause);
    await app.run('play-pause');
  }
  await app.pass(2000);
  expect(said).toEqual([null, null, 'last-free', 'too-many']);
  expect(app.round()).toMatchObject({ rewinds: 1, rewoundBy: 'pauses' });
});

describe('a bookmark that no move follows', () => {
  test('stays in a round that was continued', async () => {
    const app = await restart(await inPlay());
    await continueOnly(app);
    await app.run('bookmark');
    const again = await restart(app);
    await continueOnly(again);
    await again.tap('E');
    expect(again.round()).toMatchObject({ bookmarks: [2], rewinds: 0 });
    await again.settle();
  });

  test('stays in a watched file once that is kept, and the original is left alone', async () => {
    const app = onDisk();
    const file = await friendsFile(app, POD_CHASE);
    await app.opener.open(file);
    await app.run('bookmark');
    await app.settle();
    expect(app.messages()).toMatchObject([{ action: { label: 'Keep…' } }]);
    await app.notes.keep(app.host.current, 'Al’s best');
    const kept = async () => app.storage.replays.read((await app.library())[0].file.token);
    expect(await kept()).toMatchObject({
      title: 'Al’s best',
      player: 'Al',
      owner: null,
      bookmarks: [0],
    });
    await app.run('bookmark');
    expect((await kept()).bookmarks).toEqual([]);
    expect((await app.storage.replays.read(file.token)).title).toBe('');
  });
});

test('a title given on the Replays screen stays on the round in the window', async () => {
  const app = await inPlay();
  app.autosaves.park();
  await app.notes.keepEntry((await app.library())[0], 'Mine');
  await app.tap('E');
  expect(await app.library()).toMatchObject([{ title: 'Mine', frames: 3 }]);
});

describe('somebody else’s replay opens no level', () => {
  test.each([
    ['taken over', (app) => app.run('record')],
    ['raced', (app) => app.starter.race(app.round())],
    ['reset', (app) => app.run('reset')],
  ])('when it is %s', async (_how, start) => {
    const app = onDisk();
    await app.opener.open(await friendsFile(app, modeOf('breakout', 'arcade'), { level: 30 }));
    await start(app);
    await app.tap('press');
    await app.pass(1000);
    expect(app.host.current.machine.played).toBe(true);
    expect(app.round().id).not.toBe('theirs');
    expect(entriesOf(app, 'stars')).toEqual({});
    await app.settle();
  });

  test('and wins no stars, even after a restart', async () => {
    const before = onDisk();
    await before.opener.open(await friendsFile(before, modeOf('pod-chase', 'par')));
    await before.run('record');
    await before.tap('E');
    const app = await restart(before);
    await continueOnly(app);
    await app.tap('W');
    expect([app.round().line.length, entriesOf(app, 'stars')]).toEqual([2, {}]);
    await app.settle();
  });
});
