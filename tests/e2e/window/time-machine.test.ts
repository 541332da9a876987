import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { competentPlayer } from '../../players/competent';
import { launchPlayer } from './play-page';
import { firstMark, readRound, writeRound } from './rounds';

test('holding Backspace or the right button runs time back, and letting go carries on', async () => {
  const app = await launchPlayer();
  await app.holdClock();
  await app.startGame('Boxball', 'Classic');
  // A ball dropped where the box is not is the first miss.
  const hint = app.page.locator('.coach');
  for (const x of [10, 390]) {
    await app.pointAt({ x, y: 60 }, { width: 400, height: 400 });
    await app.page.mouse.down();
    await app.page.mouse.up();
    await app.playFor(6);
  }
  await app.playUntil(() => hint.isVisible());
  expect(await hint.textContent()).toContain('Hold Backspace');

  await app.page.keyboard.down('Backspace');
  await app.playUntil(async () => (await app.frame()) === 0);
  expect([await app.transport(), await hint.count()]).toEqual(['Rewinding Pure', 0]);
  await app.page.keyboard.up('Backspace');
  await app.playPast(10);
  expect([await app.transport(), await app.readout('Balls')]).toEqual(['Live Rewound', '20']);

  const round = writeRound('breakout/classic');
  await app.show(round);
  await app.ending.hover();
  await app.page.mouse.down({ button: 'right' });
  await app.playUntil(async () => (await app.frame()) < round.line.length - 20);
  await app.page.mouse.up({ button: 'right' });
  await app.button('Play').waitFor();
  expect(await app.ending.count()).toBe(0);

  // No echo of going back stays in the picture.
  const [frame, picture] = [await app.frame(), await app.picture()];
  await app.seek(0);
  await app.seek(frame);
  expect(await app.picture()).toBe(picture);
});

test('the timeline drags, steps, jumps between markers and changes speed', async () => {
  const app = await launchPlayer();
  const round = writeRound('breakout/classic');
  await app.show(round);
  const { x, y, width, height } = await app.timeline.boundingBox();
  await app.page.mouse.move(x + width - 5, y + height / 2);
  await app.page.mouse.down();
  await app.page.mouse.move(x + width / 2, y + height / 2, { steps: 3 });
  await app.drawn();
  const middle = await app.frame();
  expect(Math.abs(middle - round.line.length / 2)).toBeLessThan(3);
  expect(await app.clock()).toMatch(new RegExp(`^0:0?${Math.floor(middle / 60)}\\.`));
  await app.page.mouse.up();

  await app.seek(7);
  await app.press('b', '.', '.', ',');
  expect(await app.frame()).toBe(8);
  expect(await app.page.locator('.marks [data-kind=setback]').count()).toBe(3);
  await app.press('PageDown');
  expect(await app.frame()).toBe(firstMark(round.line, 'setback'));
  await app.press('PageUp');
  expect(await app.frame()).toBe(7);

  const speed = () => app.page.getByRole('group', { name: 'Replay speed' }).textContent();
  await app.press(...'[[[[');
  expect(await speed()).toBe('0.1×');
  await app.press(...']]]]]]]', 'p');
  expect(await speed()).toBe('8×');
  await app.ending.waitFor();
  expect(readRound(await app.save()).bookmarks).toEqual([7]);
});

test('an abandoned future is one click away, and is saved beside the main line', async () => {
  const app = await launchPlayer();
  await app.startGame('Pod Chase', 'Classic');
  await app.press('ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp');
  await app.press('p');
  const abandoned = await app.picture();
  await app.press('ControlOrMeta+z', 'ControlOrMeta+z', 'ControlOrMeta+z', 'ArrowLeft');
  expect(await app.length()).toBe(2);

  const movesOf = (line) =>
    Array.from({ length: line.length }, (_, i) => line.controlsAt(i + 1).once).join('');
  const { line, branches } = readRound(await app.save());
  expect([movesOf(line), branches[0].at, movesOf(branches[0].line)]).toEqual(['NW', 1, 'NNNN']);

  await app.page.getByRole('button', { name: /^Branch from Turn 1 to Turn 4/ }).click();
  expect([await app.picture(), await app.frame()]).toEqual([abandoned, 4]);
  await app.page.getByRole('button', { name: /^Branch from Turn 1 to Turn 2/ }).waitFor();
});

test('a ghost runs on the same seed, shows the gap, and never touches the round', async () => {
  const app = await launchPlayer();
  const player = await competentPlayer({ id: { game: 'pod-chase', mode: 'classic' } });
  const ghost = writeRound('pod-chase/classic', { seed: 77, player });
  await app.click('Replays');
  await app.answerNextDialog('open', ghost.path);
  await app.click('Race a file');
  await expect.poll(app.transport).toBe('Live Race');

  await app.makeMoves(Array(20).fill('ArrowDown'));
  await app.press('p');
  const raced = {
    picture: await app.picture(),
    gap: await app.lead(),
    path: await app.save(),
  };
  const { line, rewinds } = readRound(raced.path);
  expect([line.definition.seed, line.length, rewinds]).toEqual([77, 20, 1]);
  expect(raced.gap).toBe(`−${ghost.line.take(20).status.score - line.status.score}`);

  await app.open(raced.path);
  await app.button('Record').waitFor();
  expect(await app.picture(), 'the ghost is in the file').toBe(raced.picture);

  writeFileSync(raced.path, readFileSync(raced.path, 'utf8').replace(/<ghost.*<\/ghost>/s, ''));
  await app.open(raced.path);
  await expect.poll(app.picture, { message: 'the ghost was drawn' }).not.toBe(raced.picture);
});

test('a card plays its demo while hovered, and the demo can be taken over', async () => {
  const app = await launchPlayer();
  const card = app.page.getByRole('region', { name: 'Fishing' });
  const moving = card.locator('canvas').last();
  const picture = () => moving.evaluate((canvas) => canvas.toDataURL());
  await card.hover();
  await moving.waitFor();
  await app.drawn();
  const first = await picture();
  await expect.poll(async () => (await picture()) === first).toBe(false);
  await app.page.mouse.move(2, 2);
  await moving.waitFor({ state: 'detached' });

  await card.getByRole('button', { name: 'Demo' }).click();
  await app.passes(10);
  await app.press('r');
  await expect.poll(app.transport).toBe('Live Practice');
});

test('the rewind button is held by mouse or key, and near branches share a fork', async () => {
  const app = await launchPlayer();
  const { page } = app;
  await app.holdClock();
  await app.startGame('Boxball', 'Classic');
  await app.press('Space');
  await app.playFor(24);
  await app.press('p');
  await page.getByText('Press Play or P to go on.').waitFor();
  expect(await page.getByText('Click above the line').isVisible()).toBe(false);

  const button = app.button('Hold to rewind');
  const holds = [
    [() => button.hover().then(() => page.mouse.down()), () => page.mouse.up()],
    [() => button.focus().then(() => page.keyboard.down('Enter')), () => page.keyboard.up('Enter')],
  ];
  for (const [index, [hold, letGo]] of holds.entries()) {
    await hold();
    await app.playUntil(async () => (await app.frame()) === 0);
    expect(await app.transport()).toMatch(/^Rewinding/);
    await letGo();
    await expect.poll(app.transport).toMatch(/^Paused/);
    await app.press('p', 'Space');
    // Each line gets a length of its own.
    await app.playFor(6 * (index + 1));
    await app.press('p');
  }

  await page.getByRole('button', { name: /^2 branches/ }).click();
  const listed = page.getByRole('button', { name: /^0:00.00 to .* points$/ });
  expect(await listed.count()).toBe(2);
  const length = await app.length();
  await listed.first().click();
  await expect.poll(app.length).not.toBe(length);
});
