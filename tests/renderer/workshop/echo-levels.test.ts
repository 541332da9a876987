import { expect, test } from 'vitest';
import { podsFor } from '../../../shared/games/pod-chase/echo/level';
import { ECHO_LEVELS } from '../../../shared/games/pod-chase/echo/level-format';
import { entryOf } from '../../../shared/levels/pack';
import { entriesOf } from '../on-disk';
import { inWorkshop } from './in-workshop';

const KIND = 'pod-chase-echo-custom';
const rows = ['a.SA*'];
const DOOR = { ...ECHO_LEVELS.blank, solid: false, turns: 5, rows, pods: podsFor(rows) };

const BY_TWO = ['W', 'W', 'loop', 'wait', 'wait', 'E', 'E'];
const BY_THREE = ['wait', 'loop', ...BY_TWO];

async function editing(...levels) {
  const app = await inWorkshop();
  await app.edits.add(
    null,
    KIND,
    levels.map((level) => entryOf(level)),
    true,
  );
  return app;
}

test('a best and a proof of an Echo level are the fewest selves', async () => {
  const app = await editing(DOOR);
  async function after(moves) {
    await app.play(...moves);
    const proof = await app.proofs.of(KIND, app.history.entry);
    return [proof.figure, ...Object.values(entriesOf(app, 'bests'))];
  }
  expect(await after(BY_THREE)).toEqual([-3, -3]);
  expect(await after(BY_TWO)).toEqual([-2, -2]);
  expect(await after(BY_THREE)).toEqual([-2, -2]);
});

test('a run of Echo levels adds their selves up, and a run that is lost sets no best', async () => {
  const app = await editing(DOOR, DOOR);
  app.player.playOn();
  await app.tap(...BY_TWO, 'wait', ...Array(5).fill(['wait', 'loop']).flat());
  await app.settle();
  expect([app.host.current.finished, entriesOf(app, 'bests')]).toEqual([true, {}]);

  app.player.playOn();
  await app.tap(...BY_TWO, 'wait', ...BY_THREE);
  await app.settle();
  expect(Object.values(entriesOf(app, 'bests'))).toEqual([-5]);
});

test('a par that the solver found is saved, keeps the proof, and is no step of undo', async () => {
  const app = await editing(DOOR);
  await app.play(...BY_TWO);
  const { undos } = app.history.store.getState();
  app.edits.noteFacts(DOOR, { par: 2 });
  await app.settle();
  expect(app.history.store.getState().undos).toBe(undos);

  const { entry } = (await inWorkshop(app.home)).history;
  expect([entry.level.par, entry.clear === null]).toEqual([2, false]);
});

test('a par that comes after another edit is not saved', async () => {
  const app = await editing(DOOR);
  app.edits.setLevel({ ...DOOR, turns: 2 });
  app.edits.noteFacts(DOOR, { par: 2 });
  expect(app.history.entry.level).toMatchObject({ turns: 2, par: null });
});
