import { expect, test } from 'vitest';
import { launchPlayer } from './play-page';
import { readRound } from './rounds';

const movesOf = ({ line }) =>
  Array.from({ length: line.length }, (_, i) => line.controlsAt(i + 1).once);

test('a key can be rebound, a conflict is explained, and the defaults come back', async () => {
  const app = await launchPlayer();
  await app.click('Settings');
  await app.page.getByLabel('Keys of').selectOption('Pod Chase keys');
  await app.click('W');
  await app.press('p');
  expect(await app.page.getByRole('alert').textContent()).toContain(
    'P is already the key for “Pause / Play”',
  );
  await app.press('Space');
  await app.button('Space').waitFor();
  await app.page.getByRole('radio', { name: 'Reduced' }).check();
  await app.page.getByRole('textbox', { name: 'Your name' }).fill('Noor');
  // A shortcut works from the field, which keeps what was typed.
  await app.press('ControlOrMeta+1');
  await app.button('Open a replay').waitFor();
  await expect.poll(() => app.page.title()).toContain('Noor');
  await app.quit();

  const again = await launchPlayer({ home: app.home });
  expect(await again.page.locator('.app').getAttribute('data-calm')).toBe('true');
  await again.startGame('Pod Chase', 'Classic');
  await again.press('w', 'Space', 'd');
  await again.press('ControlOrMeta+4');
  await again.click('Back to the defaults');
  await again.click('Back to Pod Chase');
  await again.press('Space', 'w');
  const round = readRound(await again.save());
  expect([round.player, movesOf(round)]).toEqual(['Noor', ['N', 'E', 'N']]);
});

test('an option is refused outside its range, and a changed one makes the round unranked', async () => {
  const app = await launchPlayer();
  await app.startGame('Pod Chase', 'Classic');
  await app.click('Options');
  const turns = app.page.getByRole('spinbutton', { name: /^Turns/ });
  await turns.fill('0');
  await app.click('Start a new round');
  await app.page.getByText('turns must be a whole number from 1 to 10000').waitFor();
  await turns.fill('2');
  await app.page.getByText('With these options the round will be unranked.').waitFor();
  await app.click('Start a new round');
  await app.press('ArrowUp', 'ArrowUp');
  await app.ending.getByText('This round is unranked.').waitFor();
});

test('a gamepad moves, and its trigger runs time back', async () => {
  const app = await launchPlayer();
  await app.page.evaluate(() => {
    window.pad = {
      mapping: 'standard',
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
      axes: [0, 0],
    };
    const unknown = { mapping: '', buttons: [], axes: [1, 0] };
    navigator.getGamepads = () => [null, unknown, window.pad];
    dispatchEvent(new Event('gamepadconnected'));
  });
  const set = (button, pressed) =>
    app.page.evaluate(([i, down]) => (window.pad.buttons[i].pressed = down), [button, pressed]);
  const push = (axes) => app.page.evaluate((to) => (window.pad.axes = to), axes);
  const [A, LEFT_TRIGGER, UP] = [0, 6, 12];

  await app.startGame('Pod Chase', 'Classic');
  await app.page.getByText('whose buttons the app does not know').waitFor();
  await set(UP, true);
  await app.passes(0);
  await set(UP, false);
  await push([-0.9, 0.6]);
  await app.passes(1);
  await push([0, 0]);
  expect(movesOf(readRound(await app.save()))).toEqual(['N', 'W']);

  await app.press('ControlOrMeta+1');
  await app.startGame('Breakout', 'Classic');
  await set(A, true);
  await push([1, 0]);
  await app.passes(20);
  await set(LEFT_TRIGGER, true);
  await expect.poll(() => app.frame()).toBe(0);
  const { line } = readRound(await app.save());
  expect(line.controlsAt(line.length).held.toSorted()).toEqual(['press', 'right']);
});
