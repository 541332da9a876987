import { expect, test } from 'vitest';
import { FIELD } from '../../../shared/games/shapes/grid';
import { AREA } from '../../../shared/games/boxball/area';
import { launch } from '../harness/launch';

async function fitCircle(app) {
  await app.holdClock();
  await app.press('Space');
  await app.playFor(6);
  const {
    shapes: [piece],
    outline,
  } = await app.state();
  expect(outline).toMatchObject({ kind: 'circle', x: 350, y: 350, width: 100 });
  await app.click('Play');
  await app.playPast(await app.frame());
  const rimOf = ({ width }) => ({ x: outline.x + width / 2, y: outline.y });
  for (const [from, to] of [
    [piece, outline],
    [rimOf(piece), rimOf(outline)],
  ]) {
    await app.pointAt(from, FIELD);
    await app.page.mouse.down();
    await app.pointAt(to, FIELD);

    await app.page.mouse.up();
    await app.playFor(6);
  }
  await app.press('Space');
}

// Wherever the box stands on a run from 0 to 160, one of any three of these drops goes in.
async function fillBox(app, ending) {
  for (let ball = 0; ball < 9 && !(await ending.isVisible()); ball++) {
    await app.pointAt({ x: [45, 80, 115][ball % 3], y: 145 }, AREA, { steps: 2 });
    await app.page.mouse.down();
    await app.page.mouse.up();
    await app.playFor(30);
  }
}

test('a level of Pod Chase, Boxball and Shapes is each made and cleared in a small window', async () => {
  const app = await launch();
  const { page } = app;
  const ending = page.getByRole('region', { name: 'End of round' });
  const press = (keys) => app.press(...keys.split(' '));
  async function begin(title) {
    await app.button('New').click();
    await app.button(`New ${title} pack`).click();
    await expect.poll(() => page.locator('[aria-label="Level"]:focus').count()).toBe(1);
  }
  async function play() {
    await press('F5');
    await app.canvas.waitFor();
  }
  async function expectProof() {
    await app.playUntil(() => ending.isVisible());
    await press('F5');
    await page.getByText(/^Proven .*with .* points\.$/).waitFor();
    await page.getByRole('button', { name: /^My .* levels$/ }).click();
  }
  await app.resize(800, 600);
  await app.button('Workshop').click();

  // By keyboard. The cursor begins on the start, 7, 4, and the pod is put on 10, 5.
  await begin('Pod Chase');
  await page.getByText('There are no pods to catch.').waitFor();
  await press('3 ArrowRight ArrowRight ArrowRight ArrowUp Space');
  await page.getByText('par is 2 turns').waitFor();
  await play();
  await press('ArrowRight ArrowDown');
  await expectProof();

  // A solution that was asked for on one level stays hidden on the next.
  const showsSolution = () => app.button('Show the solution').getAttribute('aria-pressed');
  await app.button('Edit').click();
  await app.button('Show the solution').click();
  expect(await showsSolution()).toBe('true');
  await press('Escape');
  await app.button('Add level').click();
  expect(await showsSolution()).toBe('false');
  await press('Escape');

  // By keyboard too: a circle is dragged out with Enter.
  await begin('Shapes');
  await press('3 Enter ControlOrMeta+ArrowRight ControlOrMeta+ArrowRight Enter');
  await page.getByText('This level has no problems.').waitFor();
  await play();
  await fitCircle(app);
  await expectProof();

  // By mouse: a coconut out of the way, and the shortest run.
  await begin('Boxball');
  const box = await page.getByRole('application', { name: 'Level' }).boundingBox();
  const moveTo = (x, y) =>
    page.mouse.move(box.x + (x / AREA.width) * box.width, box.y + (y / AREA.height) * box.height);
  for (const [from, to] of [
    [
      [300, 220],
      [340, 250],
    ],
    [
      [392, 380],
      [0, 380],
    ],
  ]) {
    await moveTo(...from);
    await page.mouse.down();
    await moveTo(...to);
    await page.mouse.up();
  }
  await moveTo(80, 100);
  await page.getByText(/A ball lands at 80$/).waitFor();
  await play();
  await fillBox(app, ending);
  await expectProof();
});
