import { expect, test } from 'vitest';
import { launchPlayer } from './play-page';

const SIX = ['Pause', 'Undo', 'Rewind', 'Reset', 'Save', 'Open'];
const WITH_A_PAUSE = ['Timeline', 'Step Back', 'Step Forward', 'Set or Remove Bookmark', 'Slower'];

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test('live play has few controls, a pause or a replay brings the rest, and the field stays put', async () => {
  const app = await launchPlayer();
  await app.holdClock();
  await app.startGame('Breakout', 'Tour');
  for (const size of [
    [800, 600],
    [1280, 800],
  ]) {
    await app.resize(...size);
    for (const layout of ['border', 'flow']) {
      const where = `${size} ${layout}`;
      await app.press('ControlOrMeta+n', 'Space');
      await app.playPast(5);
      const [field, live] = [await app.canvas.boundingBox(), await app.controls()];
      expect(live.length, `${where}: ${live}`).toBeLessThanOrEqual(12);
      expect(live).toEqual(expect.arrayContaining(SIX));
      // A bright frame round the field means a pause, so the keyboard's focus must not draw one.
      const focused = app.page.locator('.stage:focus-visible');
      expect(await focused.evaluate((stage) => getComputedStyle(stage).outlineStyle)).toBe('none');
      expect(await app.page.getByRole('list', { name: 'Goals' }).textContent()).toContain(
        'Lose no life.',
      );

      for (const key of ['p', 'Home']) {
        await app.press(key);
        expect(await app.controls()).toEqual(expect.arrayContaining(WITH_A_PAUSE));
        expect(await app.canvas.boundingBox(), `${where}, after ${key}`).toEqual(field);
      }
      await app.press('ControlOrMeta+l');
    }
  }

  await app.resize(800, 600);
  await app.press('ControlOrMeta+1');
  await app.click('Play Echo');
  const [pause, more] = [
    await app.button('Pause').boundingBox(),
    await app.button('More').boundingBox(),
  ];
  expect(more.y, 'Echo’s controls are one row').toBeLessThan(pause.y + pause.height);
});

test('a notice covers neither the field nor the instructions while the clock runs', async () => {
  const app = await launchPlayer();
  await app.resize(800, 600);
  for (const game of ['Fishing', 'Boxball']) {
    await app.startGame(game, 'Classic');
    await app.press('m');
    const notice = await app.page.locator('.notice').last().boundingBox();
    const instructions = app.page.locator('.caption > p').first();
    expect(await instructions.evaluate((p) => p.checkVisibility({ opacityProperty: true }))).toBe(
      true,
    );
    for (const part of [app.canvas, instructions, app.button('Pause')]) {
      expect(overlap(notice, await part.boundingBox()), `${game}: ${part}`).toBe(false);
    }
    await app.press('ControlOrMeta+1');
  }

  // In a replay it keeps clear of the banner, and of the half of the field that has the paddle.
  await app.startGame('Breakout', 'Classic');
  await app.press('Space');
  await app.click('Rewind');
  await app.page.locator('.banner').waitFor();
  await app.press('m');
  const field = await app.canvas.boundingBox();
  const notice = await app.page.locator('.notice').last().boundingBox();
  expect(notice.y + notice.height).toBeLessThan(field.y + field.height / 2);
});
