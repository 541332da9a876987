import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CHAPTERS } from '../../../shared/games/pod-chase/echo/chapters';
import { ECHO_STAGES } from '../../../shared/games/pod-chase/echo/stages';
import { pageOf, sharedChromium, visit } from '../harness/browser';
import { launch } from '../harness/launch';
import { scratchFolder } from '../harness/scratch-folder';

const chromium = sharedChromium();

const KEYS = {
  N: 'ArrowUp',
  S: 'ArrowDown',
  E: 'ArrowRight',
  W: 'ArrowLeft',
  wait: 'Space',
  loop: 'Enter',
};

// The second self stands where the first is about to step.
const IN_THE_WAY = `<replay format="2" game="pod-chase" mode="echo-custom" rules="1" seed="0">
  <level name="Corridor" turns="5" solid="true" par="2"><row>*A.S.a</row></level>
  <inputs><span>wait E E loop E</span></inputs>
</replay>`;

function corridor() {
  const path = join(scratchFolder(), 'corridor.rewind');
  writeFileSync(path, IN_THE_WAY);
  return path;
}

async function askTheSolver(app) {
  await app.button('Hint').click();
  await app.button('Check my selves').click();
  await app.page.getByText('Redo self 2.').waitFor();
}

test('a paradox is explained and left with one key, and the last stage has an ending', async () => {
  const app = await launch();
  const { page } = app;
  await app.open(corridor());
  await app.button('Record').click();
  await app.press('Space');
  await page.getByText('Echo 1 cannot see you, and walked into you.').first().waitFor();
  await app.expectAccessible();
  await app.press('Enter');
  await expect.poll(() => app.frame()).toBe(5);
  await askTheSolver(app);

  await app.press('ControlOrMeta+1');
  await app.button('Play Echo').click();
  await app.button('Stages').click();
  const chapter = CHAPTERS.at(-1);
  const { name, solution } = ECHO_STAGES[chapter.stages.at(-1) - 1];
  await page.getByRole('radio', { name: chapter.name }).check();
  await app.expectAccessible();
  await page.getByRole('button', { name }).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  // In one burst, since a loop whose turns have run out soon ends by itself.
  const keys = solution.flat().map(({ once }) => KEYS[once]);
  await app.makeMoves(keys.slice(0, -1));

  const ending = page.getByRole('dialog', { name: 'The end' });
  await ending.getByText(`3 of ${3 * ECHO_STAGES.length} stars`).waitFor();
  await app.press('Enter');
  await app.button('Go to the map').click();
  await app.button('See the ending').waitFor();
});

test('the solver runs in a web page that is opened from the disk', async () => {
  const tab = await visit(chromium, pageOf(corridor()));
  await tab.button('Watch it').click();
  await tab.canvas.waitFor();
  await tab.press('End');
  await askTheSolver(tab);
});
