import { expect, test } from 'vitest';
import { launchPlayer } from './play-page';
import { readRound } from './rounds';

const movesOf = ({ line }) =>
  Array.from({ length: line.length }, (_, i) => line.controlsAt(i + 1).once);

test('a key can be rebound, a conflict is explained, and the defaults come back', async () => {
  const app = await launchPlayer();
  await app.click('Settings');
  await app.page.getByLabel('Keys of').selectOption('Pod Chase keys');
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
  await again.click('Back to Pod Chase');
  await again.press('Space', 'w');
  const round = readRound(await again.save());
  expect([round.player, movesOf(round)]).toEqual(['Noor', ['N', 'E', 'N']]);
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
