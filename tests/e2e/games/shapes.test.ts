import { expect, test } from 'vitest';
import { FIELD } from '../../../shared/games/shapes/grid';
import { launch } from '../harness/launch';

// A pixel of the window may be more than a unit of the field, at either end of a drag.
const near = (value) => expect.closeTo(value, -1);

async function drag(app, from, to) {
  await app.pointAt(from, FIELD);
  await app.page.mouse.down();
  await app.pointAt({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, FIELD);
  await app.pointAt(to, FIELD);

  await app.page.mouse.up();
}

test('the studio is drawn in by mouse and keys, and Undo takes back a whole drag', async () => {
  const app = await launch();
  await app.startGame('Shapes', 'Studio');
  await app.button('Rectangle').click();
  await app.press('ArrowRight');
  await app.press('KeyV');
  await app.pointAt({ x: 105, y: 45 }, FIELD);
  await app.press('KeyF');
  await drag(app, { x: 306, y: 360 }, { x: 306, y: 400 });
  await drag(app, { x: 306, y: 300 }, { x: 400, y: 420 });

  const drawn = await app.state();
  expect(drawn.grid[1]).toBe('...#................');
  expect(drawn.shapes).toMatchObject([
    { kind: 'rectangle', x: near(400), y: near(420), width: 184, height: near(200) },
  ]);

  await app.button('Undo').click();
  await app.press('KeyE');
  expect((await app.state()).shapes).toMatchObject([
    { x: 306, y: 300, height: near(200), rotation: 3 },
  ]);
});

test('in Fit, a piece that is dragged onto its outline and locked scores', async () => {
  const app = await launch();
  await app.holdClock();
  await app.startGame('Shapes', 'Fit');
  await app.press('Space');
  await app.playFor(6);
  const { shapes, outline, frame } = await app.state();

  await app.click('Play');
  await app.playPast(frame);
  await drag(app, shapes[0], outline);
  await app.playFor(6);
  await app.press('Space');
  await app.playFor(12);

  const locked = await app.state();
  expect(locked).toMatchObject({ locks: 1, misses: 0, streak: 1 });
  expect(locked.score).toBeGreaterThan(100);
  expect(locked.grid.join('')).toContain('##');
});
