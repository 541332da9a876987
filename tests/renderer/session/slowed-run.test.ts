import { expect, test } from 'vitest';
import { viewOf } from '../../../renderer/games/catalogue';
import { onDisk } from '../on-disk';

test('a run that was slowed is still a run after a restart, and no single level', async () => {
  const app = onDisk();
  app.starter.start(viewOf({ game: 'breakout', mode: 'arcade', rules: 1 }));
  await app.run('slower');
  await app.tap('press');
  await app.pass(5000);
  await app.autosaves.park();

  const restarted = onDisk(app.home);
  const [entry] = await restarted.library();
  restarted.opener.resume(entry);
  await restarted.settle();
  expect(restarted.round()).toMatchObject({ ranked: false, owner: 'first' });
  expect(restarted.host.current.singleStage).toBe(false);
});
