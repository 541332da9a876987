import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../../build/project-root';
import { scratchFolder } from '../e2e/harness/scratch-folder';

const FILM_FRAME_MS = 50;
const SETTLING_MS = 1200;
const GIF_FILTER =
  'split[a][b];[a]palettegen=160:stats_mode=full[p];[b][p]paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle';

const pathOf = (name) => join(PROJECT_ROOT, 'docs/images', name);

async function capture(page, options) {
  const devTools = await page.context().newCDPSession(page);
  const { data } = await devTools.send('Page.captureScreenshot', options);
  await devTools.detach();
  return data;
}

/** Takes a picture of the whole window, once its animations have settled. */
export async function shootWindow({ page }, name) {
  await page.waitForTimeout(SETTLING_MS);
  const picture = await capture(page, { format: 'webp', quality: 85 });
  writeFileSync(pathOf(`${name}.webp`), picture, 'base64');
}

/** Takes a picture of the game's field alone. */
export async function shootField(app, name) {
  await app.drawn();
  const url = await app.canvas.evaluate((canvas) => canvas.toDataURL('image/webp', 0.85));
  writeFileSync(pathOf(`${name}.webp`), url.split(',')[1], 'base64');
}

/** Gives the page a clock that `startFilm` can stop. The page starts again. */
export async function takeOverClock({ page }) {
  await page.clock.install();
  await page.reload();
}

/** Stops the page's clock. Time then passes only while the film runs, so a slow machine drops no frame. */
export async function startFilm({ page }) {
  const folder = scratchFolder();
  let frames = 0;
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
  return {
    /** Films for some milliseconds. */
    async run(milliseconds = FILM_FRAME_MS) {
      for (let time = 0; time < milliseconds; time += FILM_FRAME_MS) {
        await page.clock.runFor(FILM_FRAME_MS);
        const picture = await capture(page, { format: 'png', optimizeForSpeed: true });
        writeFileSync(join(folder, `${frames++}.png`), picture, 'base64');
      }
    },
    save(name) {
      const input = ['-framerate', String(1000 / FILM_FRAME_MS), '-i', join(folder, '%d.png')];
      const output = ['-vf', GIF_FILTER, '-y', pathOf(`${name}.gif`)];
      execFileSync('ffmpeg', ['-loglevel', 'error', ...input, ...output]);
    },
  };
}
