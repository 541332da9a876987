import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { demoPath, GAME_NAMES } from '../../recording/demos';
import { launchPlayer } from './play-page';
import { readRound } from './rounds';

const POSTER_HEIGHT = 320;

// The mean for a pixel, of 255. It leaves room for the way another machine smooths letters.
const MOST_DIFFERENCE = 2;

const pixelsOf = (canvas) => canvas.evaluate((element) => element.toDataURL());

// Notes what the cards show in the very frame that first has them.
function watchFirstCards() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector('.card')) return;
    observer.disconnect();
    requestAnimationFrame(() => {
      const pictures = [...document.querySelectorAll('.card .poster')];
      window.firstPosters = pictures.map(({ src }) => src.slice(0, 15));
    });
  }).observe(document, { childList: true, subtree: true });
}

test('the first screen has its pictures at once, and leads with Echo', async () => {
  const app = await launchPlayer();
  const { page } = app;
  await page.mouse.move(2, 2);
  await page.addInitScript(watchFirstCards);
  await page.reload();
  await expect
    .poll(() => page.evaluate(() => window.firstPosters))
    .toEqual(GAME_NAMES.map(() => 'data:image/webp'));

  const echo = page.getByRole('region', { name: 'Echo', exact: true });
  const picture = () => pixelsOf(echo.locator('canvas').last());
  await app.drawn();
  const first = await picture();
  await expect.poll(async () => (await picture()) === first, { message: 'it moves' }).toBe(false);

  for (const size of [
    [800, 600],
    [1280, 800],
  ]) {
    await app.resize(...size);
    const [largest, ...others] = await page
      .locator('.tile')
      .evaluateAll((tiles) => tiles.map((tile) => tile.offsetWidth * tile.offsetHeight));
    expect(largest).toBeGreaterThan(1.5 * Math.max(...others));
    const hidden = (main) => main.scrollHeight - main.clientHeight;
    expect(await page.getByRole('main').evaluate(hidden), `${size} needs no scrolling`).toBe(0);
  }

  await app.resize(800, 600);
  const card = page.getByRole('region', { name: 'Pod Chase', exact: true });
  const before = await card.boundingBox();
  await card.getByRole('button', { name: 'Classic' }).hover();
  await page.locator('.mode-line b').evaluate((name) => name.append(' and more'.repeat(9)));
  expect(await card.boundingBox(), 'a long description moves nothing').toEqual(before);

  await echo.getByRole('button').click();
  expect(await page.locator('.stage').getAttribute('aria-label')).toBe('Pod Chase Echo');
});

// With REWIND_ARCADE_POSTERS=write, this makes the posters anew.
test('each game’s poster is the bookmarked frame of its demo', async () => {
  const app = await launchPlayer();
  await app.resize(1280, 800);
  for (const game of GAME_NAMES) {
    const path = join(dirname(demoPath(game)), 'poster.webp');
    const { line, bookmarks } = readRound(demoPath(game));
    await app.show({ path: demoPath(game), line });
    await app.seek(bookmarks[0]);
    const fresh = await app.canvas.evaluate(toPoster, POSTER_HEIGHT);
    if (process.env.REWIND_ARCADE_POSTERS === 'write') writeFileSync(path, fresh, 'base64');
    if (!existsSync(path)) continue;
    const difference = await app.page.evaluate(differenceOf, [fresh, readFileSync(path, 'base64')]);
    expect(difference, game).toBeLessThan(MOST_DIFFERENCE);
  }
});

function toPoster(canvas, height) {
  const width = Math.round((height * canvas.width) / canvas.height);
  const poster = Object.assign(document.createElement('canvas'), { width, height });
  const brush = Object.assign(poster.getContext('2d'), { imageSmoothingQuality: 'high' });
  brush.drawImage(canvas, 0, 0, width, height);
  return poster.toDataURL('image/webp', 0.8).split(',')[1];
}

async function differenceOf(posters) {
  const [ours, theirs] = await Promise.all(
    posters.map(async (base64) => {
      const image = Object.assign(new Image(), { src: `data:image/webp;base64,${base64}` });
      await image.decode();
      const brush = new OffscreenCanvas(image.width, image.height).getContext('2d');
      brush.drawImage(image, 0, 0);
      return brush.getImageData(0, 0, image.width, image.height).data;
    }),
  );
  return ours.reduce((sum, value, index) => sum + Math.abs(value - theirs[index]), 0) / ours.length;
}
