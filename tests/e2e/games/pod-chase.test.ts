import { expect, test } from 'vitest';
import { launch } from '../harness/launch';

test('Pod Chase is played with its compass of buttons and the keys, a turn for each', async () => {
  const app = await launch();

  await app.startGame('Pod Chase', 'Classic');

  const [north, south, east, west] = await Promise.all(
    [...'NSEW'].map((name) => app.button(name).boundingBox()),
  );
  expect(north.y).toBeLessThan(east.y);
  expect(east.y).toBeLessThan(south.y);
  expect(west.x).toBeLessThan(north.x);
  expect(north.x).toBeLessThan(east.x);

  for (const name of 'SNWE') await app.button(name).click();
  await expect.poll(() => app.frame()).toBe(4);
  for (let turn = 4; turn > 0; turn--) await app.press('ControlOrMeta+z');
  await expect.poll(() => app.frame()).toBe(0);

  // By ear: a look is spoken, and takes no turn.
  await app.press('Shift+ArrowUp');
  await app.page.locator('[aria-live]').getByText('Empty. 7, 5.').waitFor({ state: 'attached' });

  // The pod that starts on (12, 2) lands on (9, 5) in the third turn.
  await app.button('E').click();
  await app.press('ArrowRight');
  await app.press('KeyW');
  await expect.poll(() => app.frame()).toBe(3);
  const { player, pods, score } = await app.state();
  expect(player).toEqual({ x: 9, y: 5 });
  expect(pods.slice(0, 3)).toEqual([
    { x: 4, y: 8, direction: 'NE' },
    { x: 1, y: 2, direction: 'NE' },
    { x: 12, y: 3, direction: 'SW' },
  ]);
  // A pod that arrived by chance may have been caught too.
  expect(score).toBeGreaterThanOrEqual(91);
});

test('a hint is drawn and spends no turn, and the first puzzle is solved at par', async () => {
  const app = await launch();

  const picture = () => app.canvas.evaluate((canvas) => canvas.toDataURL());
  await app.startGame('Pod Chase', 'Par');

  await app.save();
  const plain = await picture();
  await app.press('h');
  await expect.poll(async () => (await picture()) === plain).toBe(false);
  expect(await app.frame()).toBe(0);

  await app.press('ArrowRight');
  await app.press('ArrowDown');
  await app.page.getByText('Solved in 2 turns').first().waitFor();
  expect(await app.state()).toMatchObject({ over: true, turn: 2, pods: [], stars: 3 });
});
