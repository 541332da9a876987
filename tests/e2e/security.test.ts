import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { PROJECT_ROOT } from '../../build/project-root';
import { cliJson } from './harness/cli';
import { launch } from './harness/launch';
import { scratchFolder } from './harness/scratch-folder';

/** A server on this machine that counts the connections it gets. */
async function loopbackServer() {
  const server = createServer((_request, response) => response.end('reached'));
  const seen = { connections: 0 };
  server.on('connection', () => seen.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { seen, address: `http://127.0.0.1:${server.address().port}/` };
}

test('the page has no Node, no network, no permissions and no way out of its window', async () => {
  const { seen, address } = await loopbackServer();
  const app = await launch();
  const home = app.page.url();

  const tried = await app.page.evaluate(async (address) => {
    const succeeds = (promise) =>
      promise.then(
        () => true,
        () => false,
      );
    const opens = (target) =>
      new Promise((resolve, reject) =>
        Object.assign(target, { onload: resolve, onopen: resolve, onerror: reject }),
      );
    document.head.append(
      Object.assign(document.createElement('script'), { text: 'window.ran = true' }),
    );
    return {
      node: ['require', 'process', 'Buffer', 'module'].filter((name) => name in window),
      bridge: Object.keys(window.arcade),
      inlineScript: 'ran' in window,
      fetch: await succeeds(fetch(address, { mode: 'no-cors' })),
      image: await succeeds(opens(Object.assign(new Image(), { src: address }))),
      socket: await succeeds(opens(new WebSocket(address.replace('http', 'ws')))),
      window: window.open(address),
      notifications: await Notification.requestPermission(),
      outsidePage: await Promise.all(
        ['/../main/main.cjs', '/..%2fmain%2fmain.cjs', '/%2e%2e/main/main.cjs'].map(
          async (path) => (await fetch(path)).status,
        ),
      ),
      needed: [
        typeof VideoEncoder,
        Array.isArray(navigator.getGamepads()),
        document.fullscreenEnabled,
      ],
    };
  }, address);
  expect(tried).toEqual({
    node: [],
    bridge: ['startup', 'request', 'listen'],
    inlineScript: false,
    fetch: false,
    image: false,
    socket: false,
    window: null,
    notifications: 'denied',
    outsidePage: [404, 404, 404],
    needed: ['function', true, true],
  });

  const fromMain = await app.electron.evaluate(async ({ BrowserWindow, net }, address) => {
    const windows = BrowserWindow.getAllWindows();
    const page = windows[0].webContents;
    const navigation = new Promise((resolve) => page.once('will-frame-navigate', resolve));
    void page.executeJavaScript(`location.href = ${JSON.stringify(address)}`);
    return {
      windows: windows.length,
      sandbox: page.getLastWebPreferences().sandbox,
      navigationStopped: (await navigation).defaultPrevented,
      // No content security policy applies here: this is the session's own guard.
      fetch: await net.fetch(address).then(
        () => true,
        () => false,
      ),
      url: page.getURL(),
    };
  }, address);
  expect(fromMain).toEqual({
    windows: 1,
    sandbox: true,
    navigationStopped: true,
    fetch: false,
    url: home,
  });

  expect(seen.connections).toBe(0);
  await fetch(address);
  expect(seen.connections, 'the server does notice a visitor').toBe(1);
  // Each refusal is logged as an error.
  app.errors.length = 0;
});

test('the page cannot name a path, and malformed or foreign messages are refused', async () => {
  const path = join(scratchFolder(), 'private.rewind');
  writeFileSync(path, 'private');
  const app = await launch();
  const ask = (...message) =>
    app.page.evaluate(
      (sent) => window.arcade.request(...sent).catch((error) => error.message),
      message,
    );

  const madeUp = { token: `outside/0${path}`, name: path };
  const unknown = 'That file was not opened in Rewind Arcade.';
  expect(await ask('replay:read', madeUp, 1)).toBe(unknown);
  for (const channel of ['file:remember', 'levels:read', 'video:begin']) {
    expect(await ask(channel, madeUp)).toBe(unknown);
  }
  expect(await ask('replay:read', path, 1)).toBe(
    'The window made a malformed replay:read request.',
  );
  expect(await ask('drop', path)).toBe('The window made a request that does not exist.');

  await app.answerNextDialog('open', path);
  const [picked] = await ask('dialog:open', 'replay');
  expect(picked).toEqual({ token: 'outside/0/private.rewind', name: 'private.rewind' });
  expect(await ask('bytes:save', picked, new Uint8Array(1))).toBe(unknown);
  expect(await ask('replay:read', picked, 1)).toMatch(/^private\.rewind[^/]*$/);
  expect(await ask('file:trash', picked)).toBe('The window made a malformed file:trash request.');
  expect(existsSync(path)).toBe(true);
  await ask('file:remember', picked);
  expect(JSON.stringify(await ask('app:start'))).not.toContain('rewind-arcade-');

  const stranger = await app.electron.evaluate(
    async ({ BrowserWindow }, preload) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload } });
      await other.loadURL('data:text/html,');
      return other.webContents.executeJavaScript(
        `arcade.request('library:list').catch((error) => error.message)`,
      );
    },
    join(PROJECT_ROOT, 'out/preload/preload.cjs'),
  );
  expect(stranger).toBe('Only the app’s own page may make requests.');
});

test('a name stays text in the window, the title, the files, a dialog and a terminal', async () => {
  const name = '=<b>"Zoë"</b>&amp;../007';
  const app = await launch();
  await app.startGame('Pod Chase', 'Classic');
  await app.takeTurns(50);
  await app.page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await app.press('Enter');

  const window = await app.electron.browserWindow(app.page);
  await expect
    .poll(() => window.evaluate((self) => self.getTitle()))
    .toBe(`Rewind Arcade – Pod Chase – ${name}`);

  const suggestion = await app.electron.evaluateHandle(({ dialog }) => {
    const seen = {};
    dialog.showSaveDialog = async (_window, { defaultPath }) => {
      seen.path = defaultPath;
      return { canceled: true };
    };
    return seen;
  });
  await app.button('Save').click();
  await expect
    .poll(async () => basename((await suggestion.jsonValue()).path))
    .toMatch(/^= b Zoë b &amp;\.\. 007 - Pod Chase Classic - [\d-]+\.rewind$/);

  await app.clickMenu('View', 'High Scores');
  await app.page.getByRole('cell', { name }).first().waitFor();
  expect(await app.page.locator('td b').count()).toBe(0);

  await app.quit();
  const scores = readFileSync(join(app.home, 'scores.txt'), 'utf8');
  expect(scores).toContain(`\t"'=<b>""Zoë""</b>&amp;../007"\t`);
  const replays = join(app.home, 'replays');
  const proof = readdirSync(replays).find((file) => scores.includes(file));
  expect(readFileSync(join(replays, proof), 'utf8')).toContain(
    '<player>=&lt;b&gt;&quot;Zoë&quot;&lt;/b&gt;&amp;amp;../007</player>',
  );
  expect(cliJson(['scores', '--json'], { home: app.home })).toMatchObject([{ name }]);
});
