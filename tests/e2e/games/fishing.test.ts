import { expect, test } from 'vitest';
import { launch } from '../harness/launch';

const FIELD = { width: 1040, height: 600 };

test('a fish is hooked with the mouse, waits while the button is up, and is landed with Space', async () => {
  const app = await launch();
  const { mouse, keyboard } = app.page;
  await app.holdClock();
  await app.startGame('Fishing', 'Classic');

  // Dredge to and fro until a fish takes, then let go of the button outside the window.
  const hooked = app.page.getByText(/^Hooked: /);
  await app.pointAt({ x: 520, y: 130 }, FIELD);
  await mouse.down();
  let pass = 0;
  await app.playUntil(async () => {
    pass++;
    const point = { x: 520 + 440 * Math.sin(pass / 5), y: 130 + 100 * Math.sin(pass / 13) };
    return (await hooked.count()) || app.pointAt(point, FIELD);
  }, 3);
  await mouse.move(-40, -40);
  await mouse.up();
  await app.playFor(120);
  expect(await hooked.count()).toBe(1);

  await keyboard.down('Space');
  await app.playUntil(() => hooked.isHidden());
  await app.page.getByText('You have caught 1 fish.').waitFor({ state: 'attached' });
  await keyboard.up('Space');

  const state = await app.state();
  expect(state).toMatchObject({ landed: 1, over: false });
  expect(state.fish).toHaveLength(9);
  expect(state.score).toBeGreaterThan(0);
});

test('the keyboard alone baits the hook and lowers it', async () => {
  const app = await launch();
  const { keyboard } = app.page;
  await app.holdClock();
  await app.startGame('Fishing', 'Wild');

  await app.press('e');
  await keyboard.down('ArrowUp');
  await app.playFor(66);
  await keyboard.up('ArrowUp');

  expect(await app.state()).toMatchObject({ bait: 11, line: { length: 300 } });
});
