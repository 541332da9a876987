import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSummary } from '../../shared/replay/read-summary';
import { launch } from './harness/launch';
import { autosaveOf } from './harness/rounds-to-continue';

test('Save works with no Documents folder, and the end of a Windows session parks the round', async () => {
  const app = await launch();
  await app.electron.evaluate(({ app }) => {
    const getPath = app.getPath.bind(app);
    app.getPath = (name) => getPath(name === 'documents' ? 'a stale folder' : name);
  });
  await app.startGame('Pod Chase', 'Classic');
  await app.takeTurns(3);
  expect(await app.state()).toMatchObject({ frame: 3 });

  const exit = once(app.electron.process(), 'exit');
  const isDelayed = await app.electron.evaluate(({ BrowserWindow }) => {
    let prevented = false;
    const event = { preventDefault: () => (prevented = true) };
    BrowserWindow.getAllWindows()[0].emit('query-session-end', event);
    return prevented;
  });
  expect([isDelayed, await exit]).toEqual([true, [0, null]]);
  const slot = readFileSync(autosaveOf(app.home, 'pod-chase/classic'), 'utf8');
  expect(readSummary(slot)).toMatchObject({ frames: 3, autosave: 'parked', rewinds: 0 });
});
