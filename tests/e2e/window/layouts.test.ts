import { expect, test } from 'vitest';
import { FIFTY_MOVES, launchPlayer } from './play-page';
import { writeRound } from './rounds';

// The controls that lie outside the window or under something else, and how the canvas is drawn.
function inspect() {
  const controls = [...document.querySelectorAll('button:enabled, input, [role=timer], dd')];
  const outOfReach = controls.filter((control) => {
    if (!control.checkVisibility()) return false;
    const { left, top, right, bottom } = control.getBoundingClientRect();
    const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return (
      !inside ||
      !control.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2))
    );
  });
  const canvas = document.querySelector('.stage canvas');
  const box = canvas.getBoundingClientRect();
  return {
    outOfReach: outOfReach.map((control) => control.ariaLabel ?? control.textContent),
    sharp: Math.abs(canvas.width - box.width * devicePixelRatio) <= 1,
    large: box.width >= 0.6 * innerWidth || box.height >= 0.6 * innerHeight,
  };
}

const SOUND = { outOfReach: [], sharp: true, large: true };

test('the layout switches in mid-play and is remembered, at any size and density', async () => {
  const app = await launchPlayer({ args: ['--force-device-scale-factor=2'] });
  const deckIsBelow = async ({ page, canvas }) =>
    (await page.getByRole('group', { name: 'Control panel' }).boundingBox()).y >
    (await canvas.boundingBox()).y;
  await app.resize(800, 600);
  await app.startGame('Fishing', 'Classic');
  await app.passes(5);
  expect(await deckIsBelow(app)).toBe(true);

  await app.press('ControlOrMeta+l');
  expect(await deckIsBelow(app)).toBe(false);
  await app.passes(await app.frame());
  expect(await app.transport()).toBe('Live Pure');
  await expect.poll(() => app.page.evaluate(inspect)).toEqual(SOUND);
  await app.quit();

  const again = await launchPlayer({ home: app.home });
  await again.startGame('Breakout', 'Classic');
  expect(await deckIsBelow(again)).toBe(false);
});

test('every control is in reach, from 800x600 to full screen, in both layouts', async () => {
  const app = await launchPlayer();
  async function checkBothLayouts() {
    for (const layout of ['first', 'second']) {
      await expect
        .poll(() => app.page.evaluate(inspect), { message: `${await app.page.title()}, ${layout}` })
        .toEqual(SOUND);
      await app.press('ControlOrMeta+l');
    }
  }

  await app.resize(800, 600);
  for (const [game, mode] of [
    ['Pod Chase', 'Par'],
    ['Boxball', 'Tour'],
    ['Shapes', 'Studio'],
  ]) {
    await app.startGame(game, mode);
    await checkBothLayouts();
    if (game !== 'Pod Chase') expect((await app.canvas.boundingBox()).height).toBeGreaterThan(480);
    await app.press('ControlOrMeta+1');
  }
  await app.show(writeRound('breakout/arcade'));
  expect((await app.ending.boundingBox()).x, 'the ending’s left edge').toBeGreaterThan(500);
  await checkBothLayouts();
  await app.press('F11');
  await expect.poll(() => app.page.evaluate(() => innerWidth === screen.width)).toBe(true);
  await checkBothLayouts();

  await app.press('ControlOrMeta+1');
  await app.open(import.meta.filename);
  const notice = await app.page.getByRole('alert').boundingBox();
  const arcade = await app.page.getByRole('main').boundingBox();
  expect(notice.y, 'a notice covers nothing').toBeGreaterThan(arcade.y + arcade.height);
});

test('the key of an ending’s plot has room for both its names', async () => {
  const app = await launchPlayer();
  await app.startGame('Pod Chase', 'Classic');
  await app.makeMoves(FIFTY_MOVES);
  await app.ending.getByText('1st of 1').waitFor();
  await app.press('Enter');
  await app.makeMoves(FIFTY_MOVES);
  await app.ending
    .getByRole('figure')
    .getByText(/^(Old|Your) best$/)
    .waitFor();

  const hiddenPixels = (names) => names.map((name) => name.scrollWidth - name.clientWidth);
  for (const size of [
    [800, 480],
    [1120, 700],
  ]) {
    await app.resize(...size);
    expect(await app.ending.locator('figcaption bdi').evaluateAll(hiddenPixels)).toEqual([0, 0]);
  }
});
