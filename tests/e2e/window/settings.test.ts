import { expect, test } from 'vitest';
import { launchPlayer } from './play-page';
import { readRound } from './rounds';

const movesOf = ({ line }) =>
  Array.from({ length: line.length }, (_, i) => line.controlsAt(i + 1).once);

test('a key can be rebound, a conflict is explained, and the defaults come back', async () => {
  const app = await launchPlayer();
  await app.click('Settings');
  await app.page.getByLabel('Controls to change').selectOption('Pod Chase keys');
  // Space waits a turn in Echo, and has to be free.
  await app.click('Space');
  await app.press('q');
  await app.click('W');
  await app.press('p');
  expect(await app.page.getByRole('alert').textContent()).toContain(
    'P is already the key for “Pause / Play”',
  );
  await app.press('Space');
  await app.button('Space').waitFor();
  await app.page.getByRole('radio', { name: 'Reduced' }).check();
  await app.page.getByLabel('Controls to change').selectOption('Gamepad');
  await app.page.getByLabel('LB', { exact: true }).selectOption('Undo');
  await app.page.getByRole('textbox', { name: 'Your name' }).fill('Noor');
  // A shortcut works from the field, which keeps what was typed.
  await app.press('ControlOrMeta+1');
  await app.button('Play Echo').waitFor();
  await expect.poll(() => app.page.title()).toContain('Noor');
  await app.quit();

  const again = await launchPlayer({ home: app.home });
  expect(await again.page.locator('.app').getAttribute('data-calm')).toBe('true');
  await again.startGame('Pod Chase', 'Classic');
  await again.press('w', 'Space', 'd');
  await again.press('ControlOrMeta+4');
  await again.click('Back to the defaults');
  await again.page.getByLabel('Controls to change').selectOption('Gamepad');
  expect(await again.page.getByLabel('LB', { exact: true }).inputValue()).toBe('B');
  await again.click('Back to Pod Chase');
  await again.press('Space', 'w');
  const round = readRound(await again.save());
  expect([round.player, movesOf(round)]).toEqual(['Noor', ['N', 'E', 'N']]);
});

test('at 200% every screen fits 1280 by 800, and a player who toggles holds nothing', async () => {
  const app = await launchPlayer();
  const { page } = app;
  await app.resize(1280, 800);
  await app.click('Settings');
  await page.getByRole('radio', { name: 'Press to start and stop' }).check();
  await page.getByLabel('Controls to change').selectOption('Gamepad');
  await page.getByRole('radio', { name: '200%' }).check();
  await app.expectAccessible();
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).fontSize)).toBe(
    '32px',
  );
  const cutOff = () =>
    page
      .locator('button:visible, select:visible')
      .evaluateAll((controls) =>
        controls
          .filter((control) => control.getBoundingClientRect().right > innerWidth)
          .map((control) => control.outerHTML),
      );

  await app.press('ControlOrMeta+1');
  await app.holdClock();
  await app.startGame('Breakout', 'Classic');
  await app.press('Space', 'ArrowLeft');
  await app.playFor(30);
  await app.press('Backspace');
  await app.button('Stop rewinding').waitFor();
  await app.playUntil(async () => (await app.frame()) === 0);
  await app.press('Backspace');
  await app.playPast(10);
  expect(await cutOff()).toEqual([]);
  const { line } = readRound(await app.save());
  expect(line.controlsAt(line.length).held).toEqual(['left']);

  for (const screen of '123456') {
    await app.press(`ControlOrMeta+${screen}`);
    expect(await cutOff(), `screen ${screen}`).toEqual([]);
  }
});

test('an option is refused outside its range, and a changed one makes the round Practice', async () => {
  const app = await launchPlayer();
  await app.startGame('Pod Chase', 'Classic');
  await app.click('More');
  await app.click('Options');
  const turns = app.page.getByRole('spinbutton', { name: /^Turns/ });
  await turns.fill('0');
  await app.click('Start a new round');
  await app.page.getByText('turns must be a whole number from 1 to 10000').waitFor();
  await turns.fill('2');
  await app.page.getByText('With these options the round is Practice').waitFor();
  await app.click('Start a new round');
  await app.press('ArrowUp', 'ArrowUp');
  await app.ending.getByText('This round was played with a changed option.').waitFor();
});
