import { join } from 'node:path';
import { expect, test } from 'vitest';
import { viewOf } from '../../../renderer/games/catalogue';
import { scratchFolder } from '../../e2e/harness/scratch-folder';
import { onDisk } from '../on-disk';

const modeOf = (game) => viewOf({ game, mode: 'classic', rules: 1 });

async function underWay() {
  const app = onDisk();
  app.starter.start(modeOf('fishing'));
  await app.pass(3500);
  return app;
}

async function restart(app) {
  app.navigation.showScreen('arcade');
  await app.settle();
  return onDisk(app.home);
}

async function goOn(app) {
  const [entry] = await app.library();
  await app.opener.continue(entry.file);
  await app.pass(2000);
  return app.round();
}

test('watching a pure round that was put aside takes one pause, which outlives a restart', async () => {
  const app = await restart(await underWay());
  const [{ file }] = await app.library();
  await app.opener.watch(file);
  await app.opener.open(file);
  await app.settle();
  expect(app.messages().map(({ text }) => text)).toEqual([expect.stringContaining('its pauses')]);
  expect(await goOn(await restart(app))).toMatchObject({ pauses: 1, rewinds: 0 });
});

test('opening a saved copy of the round in play takes a pause from that round', async () => {
  const app = await underWay();
  app.host.interrupt();
  await app.settle();
  const path = join(scratchFolder(), 'copy.rewind');
  await app.storage.saveReplay(path, app.host.current.toReplay());
  await app.opener.open(app.handle(path));
  expect(await goOn(app)).toMatchObject({ pauses: 1, rewinds: 0 });
});

test('the sheet that previews a video takes a pause', async () => {
  const app = await underWay();
  await app.run('export-video');
  expect(app.round().pauses).toBe(1);
});
