import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, extname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { toInvitation } from '../../../shared/challenges/invitation';
import { sharedChromium, visit, wholeArcade } from '../harness/browser';
import { withProgram } from '../harness/platform';

const chromium = sharedChromium();

const TYPES = { '.html': 'text/html', '.js': 'text/javascript' };

async function serve(site) {
  const server = createServer(({ url }, response) => {
    const name = url.endsWith('/') ? 'index.html' : basename(url);
    response.setHeader('Content-Type', TYPES[extname(name)] ?? 'application/octet-stream');
    response.end(readFileSync(join(site, name)));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return server;
}

test('the site follows an invitation, updates behind a round, and opens offline', async ({
  skip,
}) => {
  skip(!withProgram('chromium', 'the site'));
  const { site } = wholeArcade();
  const server = await serve(site);
  const invitation = toInvitation({ game: 'pod-chase', mode: 'classic', name: 'zoë’s club' });
  const address = `http://127.0.0.1:${server.address().port}/arcade/#${invitation}`;

  const tab = await visit(chromium, address);
  const { page } = tab;
  await page.getByText('zoë’s club').first().waitFor();
  await page.evaluate(() => navigator.serviceWorker.ready);
  const devTools = await page.context().newCDPSession(page);
  const { errors, data } = await devTools.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
  await tab.button('Arcade').click();
  await tab.startGame('Pod Chase', 'Classic');
  await tab.takeTurns(3);

  const change = (name, from, to) =>
    writeFileSync(join(site, name), readFileSync(join(site, name), 'utf8').replace(from, to));
  change('index.html', '<head>', '<head id="second">');
  change('service-worker.js', 'For the page', 'For the second page');
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const { installing } = registration;
    await new Promise(
      (resolve) => (installing.onstatechange = () => installing.state === 'activated' && resolve()),
    );
  });
  expect([await tab.frame(), await page.locator('#second').count()]).toEqual([3, 0]);

  server.close().closeAllConnections();
  await page.reload();
  await page.getByRole('button', { name: /^Continue/ }).waitFor();
  expect(await page.locator('#second').count()).toBe(1);
});
