import { expect, test } from 'vitest';
import { FIELD as POND } from '../../../shared/games/fishing/pond';
import { FIELD as SHEET } from '../../../shared/games/shapes/grid';
import { knobOf, placeOf } from '../../../shared/games/shapes/handles';
import { PHONE, sharedChromium, visit, wholeArcade } from '../harness/browser';
import { withProgram } from '../harness/platform';
import { readRound } from '../window/rounds';

const CORNER = { across: 1, down: 1 };
const chromium = sharedChromium();
const inChromium = test.runIf(withProgram('chromium', 'playing by touch'));

/** Starts a challenge, whose name fixes its seed. */
async function startOnPhone(mode) {
  const tab = await visit(chromium, wholeArcade().file, PHONE);
  // Saving a challenge's round would ask for the name.
  await tab.button('Settings').tap();
  await tab.page.getByRole('textbox').fill('Zoë');
  await tab.page.getByRole('textbox').blur();
  await tab.button('Challenges').tap();
  await tab.page.getByRole('combobox', { name: 'Mode' }).selectOption(mode);
  await tab.page.locator('form input').fill('fingers');
  await tab.button('Join').tap();
  await tab.page.getByRole('heading', { name: 'fingers' }).waitFor();
  await tab.button('Play first try').tap();
  await tab.canvas.waitFor();
  await tab.holdClock();
  return Object.assign(tab, {
    ending: tab.page.getByRole('region', { name: 'End of round' }),
    /** Saves the round, which pauses it, and gives its last state. */
    async peek() {
      const { line } = readRound(await tab.download(() => tab.button('Save').tap()));
      return line.end.state;
    },
  });
}

/** Drags a finger from one point of the sheet to another, slowly enough for the game to see both. */
async function dragOnSheet(tab, from, to) {
  await tab.touch('touchStart', await tab.toPage(from, SHEET));
  await tab.playFor(2);
  await tab.touch('touchMove', await tab.toPage(to, SHEET));
  await tab.playFor(2);
  await tab.touch('touchEnd');
  await tab.playFor(2);
}

async function nextTask(tab) {
  await tab.playFor(30);
  const { task } = await tab.peek();
  await tab.button('Play').tap();
  await tab.playPast(await tab.frame());
  if (!task) return nextTask(tab);
  return { piece: task.piece, outline: task.spec.outline };
}

inChromium('a round of Shapes Fit is played to its end by touch alone', async () => {
  const tab = await startOnPhone('Shapes Fit');

  await tab.canvas.tap({ position: { x: 5, y: 5 } });
  for (let locks = 0; locks < 2; locks++) {
    const { piece, outline } = await nextTask(tab);
    await dragOnSheet(tab, piece, outline);
    const moved = piece.with({ x: outline.x, y: outline.y });
    const sized = moved.with({ width: outline.width, height: outline.height });
    if (sized.width !== moved.width)
      await dragOnSheet(tab, placeOf(moved, CORNER), placeOf(sized, CORNER));
    if (sized.rotation !== outline.rotation) await dragOnSheet(tab, knobOf(sized), knobOf(outline));
    await tab.button('Lock').tap();
  }
  for (let misses = 0; misses < 3; misses++) {
    const { piece, outline } = await nextTask(tab);
    await dragOnSheet(tab, piece, { x: outline.x < 300 ? 550 : 50, y: 50 });
    await tab.button('Lock').tap();
  }
  await tab.playUntil(() => tab.ending.isVisible());
  expect((await tab.peek()).tally).toMatchObject({ locks: 2, misses: 3 });
});

// A whole round takes a minute, and each further fish is caught in the same way.
inChromium('a fish is hooked and landed by touch alone', async () => {
  const tab = await startOnPhone('Fishing Classic');
  const hooked = tab.page.getByText(/^Hooked: /);
  const sweep = (step) =>
    tab.toPage({ x: 520 + 470 * Math.sin(step / 5), y: 125 + 110 * Math.sin(step / 13) }, POND);
  await tab.touch('touchStart', await sweep(0));
  let step = 0;
  await tab.playUntil(
    async () => (await hooked.count()) || tab.touch('touchMove', await sweep(++step)),
    3,
  );
  await tab.playUntil(() => hooked.isHidden());
  await tab.touch('touchEnd');
  expect(await tab.peek()).toMatchObject({ landed: 1 });
});
