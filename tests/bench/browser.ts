import { setTimeout as sleep } from 'node:timers/promises';
import { writeSite } from '../../build/pages/write-site';
import { play } from './peers';
import { figure, report, section } from './report';
import { mediansInTurn } from './statistics';

async function playBreakout(window) {
  await window.place();
  const pixels = await window.attached(async (app) => {
    await app.startGame('Breakout', 'Classic');
    await sleep(500);
    return app.canvas.evaluate(({ width, height }) => width * height);
  });
  await sleep(2500);
  return { pixels, percent: await play(window) };
}

/** CPU while the same hand plays Breakout in the app and in the web page, on the same Chromium. */
export async function browser(windows) {
  section('CPU while playing Breakout in a browser', 'no more than in the app');
  const { file } = writeSite(windows.folder);
  const pixels = {};
  const measure = (name, run) => async () => {
    const played = await run();
    pixels[name] = played.pixels;
    return played.percent;
  };
  const [app, page] = await mediansInTurn(3, [
    measure('app', () => windows.withApp(playBreakout)),
    measure('page', () => windows.withPage(file, playBreakout)),
  ]);
  report('the app', `${figure(app)}% of a core`);
  const size = `on ${figure(pixels.page / pixels.app)} times its pixels`;
  report(
    'the web page',
    `${figure(page)}%, or ${figure(page / app)} times that, ${size}`,
    page <= app,
  );
}
