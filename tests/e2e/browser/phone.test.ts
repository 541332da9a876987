import { expect, test } from 'vitest';
import { GAME_ENTRIES } from '../../../renderer/games/catalogue';
import { PHONE, sharedChromium, visit, wholeArcade } from '../harness/browser';
import { withProgram } from '../harness/platform';
import { readRound } from '../window/rounds';

const SIZES = [PHONE.viewport, { width: 740, height: 360 }];
const SCREENS = ['Challenges', 'Workshop', 'High scores', 'Replays', 'Settings', 'Arcade'];
const chromium = sharedChromium();
const inChromium = test.runIf(withProgram('chromium', 'the arcade on a phone'));
const onPhone = async () =>
  visit(chromium, wholeArcade().file, { ...PHONE, reducedMotion: 'reduce' });

// Runs in the page. On the play screen nothing may need scrolling to; elsewhere only sideways is a fault.
function misfits() {
  const isPlaying = document.querySelector('.play-screen');
  return [...document.querySelectorAll('button, select, input, h2, th, .stage canvas')].flatMap(
    (element) => {
      if (!element.checkVisibility({ visibilityProperty: true })) return [];
      const { left, right, bottom, width, height } = element.getBoundingClientRect();
      const isCut = left < -1 || right > innerWidth + 1 || (isPlaying && bottom > innerHeight + 1);
      const isSmall =
        element.matches('.compact button:not(.lanes *)') && Math.min(width, height) < 43.5;
      return isCut || isSmall
        ? [element.ariaLabel ?? (element.textContent || element.tagName)]
        : [];
    },
  );
}

async function expectToFit({ page }, what) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    const message = `${what}, ${size.width} pixels wide`;
    await expect.poll(() => page.evaluate(misfits), { message }).toEqual([]);
  }
  // The next one begins at this size, which saves turning the phone back.
  SIZES.reverse();
}

inChromium('every mode and screen fits a phone, upright and on its side', async () => {
  const tab = await onPhone();
  for (const { title, modes } of [
    ...GAME_ENTRIES,
    { title: 'Echo', modes: [{ modeTitle: 'Play Echo' }] },
  ]) {
    for (const { modeTitle } of modes) {
      await tab.startGame(title, modeTitle);
      await expectToFit(tab, `${title} ${modeTitle}`);
      await tab.button('Back').tap();
    }
  }
  for (const screen of SCREENS) {
    await tab.button(screen).tap();
    await expectToFit(tab, screen);
  }
  await tab.expectAccessible();
});

inChromium('a finger under the field is the pointer, and one on a button is not', async () => {
  const tab = await onPhone();
  await tab.startGame('Breakout', 'Classic');
  const box = await tab.canvas.boundingBox();
  await tab.drag({ x: box.x + box.width / 4, y: box.y + box.height + 30 });
  await expect.poll(() => tab.frame()).toBeGreaterThan(5);
  const serve = await tab.button('Serve').boundingBox();
  await tab.drag({ x: serve.x + 20, y: serve.y + 10 }, { x: serve.x + 40, y: serve.y + 12 });
  const frame = await tab.frame();
  await expect.poll(() => tab.frame()).toBeGreaterThan(frame + 5);
  const { line } = readRound(await tab.download(() => tab.button('Save').tap()));
  expect(line.controlsAt(line.length).pointer.x).toBe(line.game.field.width / 4);
});
