import { test } from 'vitest';
import { launchPlayer } from '../e2e/window/play-page';
import { startFilm, takeOverClock } from './camera';
import { gameOf, keyFor, leaveUnfinished, newHome, play } from './props';

const MOVE_MS = 350;

async function launchAt(home) {
  const app = await launchPlayer({ home });
  await app.resize(800, 600);
  await takeOverClock(app);
  return app;
}

test('an echo pushes a crate, first into a paradox and then onto its plate', async () => {
  const app = await launchAt(newHome());
  await app.click('Workshop');
  await app.page.getByRole('button', { name: /^Time Trouble/ }).click();
  await app.click('Play');
  await app.canvas.waitFor();
  await app.page.mouse.move(0, 0);

  const film = await startFilm(app);
  async function move(moves, rest) {
    for (const name of moves.split(' ')) {
      await app.page.keyboard.press(keyFor(name));
      await film.run(MOVE_MS);
    }
    await film.run(rest);
  }
  await film.run(700);
  await move('W S S E E E', 300);
  await move('loop', 800);
  await move('S E S', 400);
  await move('wait', 2300);
  await app.page.keyboard.press('Enter');
  await film.run(900);
  await move('N N E E E', 1000);
  film.save('echo');
});

test('a lost ball is taken back', async () => {
  const game = gameOf('breakout/classic');
  let hit;
  const watch = ({ state, events }, frame) => {
    const { x } = game.describe(state).balls[0] ?? {};
    if (frame > 1200 && events.some(({ type }) => type === 'paddle')) hit ??= { frame, x };
  };
  const line = await play(game, { frames: 2400, watch });
  const home = newHome();
  await leaveUnfinished(home, line.take(hit.frame - 110));
  const app = await launchAt(home);
  await app.click('Continue');
  await app.canvas.waitFor();
  await app.press('p');

  const aim = (x) => app.pointAt({ x, y: game.field.height - 40 }, game.field);
  const wide = hit.x + (hit.x > game.field.width / 2 ? -170 : 170);
  const film = await startFilm(app);
  await aim(wide);
  await app.page.keyboard.press('p');
  await app.page.keyboard.press('Space');
  await aim(wide + 1);
  while ((await app.frame()) < hit.frame + 45) await film.run();
  await app.page.keyboard.down('Backspace');
  while ((await app.frame()) > hit.frame - 60) await film.run();
  await app.page.keyboard.up('Backspace');
  for (let step = 1; step <= 10; step++) {
    await aim(wide + ((hit.x - wide) * step) / 10);
    await film.run();
  }
  await film.run(2200);
  film.save('rewind');
});
