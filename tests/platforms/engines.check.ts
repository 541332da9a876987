// The goldens were recorded under V8. Other engines must play them to the same checksums.
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { requirePrograms } from '../../build/system/packages';
import { decodeText } from '../../electron/storage/files/decode-text';
import { decodeReplay } from '../../shared/replay/decode-replay';
import { scratchFolder } from '../e2e/harness/scratch-folder';
import { bundle } from '../electron/bundle';
import { goldenFiles } from '../recording/goldens';

const FIREFOX_SETTINGS = `user_pref("browser.dom.window.dump.enabled", true);
user_pref("dom.max_script_run_time", 0);
user_pref("network.dns.disabled", true);`;

requirePrograms(['firefox-esr', 'jsc']);
const player = readFileSync(await bundle(new URL('./play-goldens.ts', import.meta.url)), 'utf8');
const run = promisify(execFile);

function inFirefox(folder) {
  const page = join(folder, 'page.html');
  writeFileSync(page, '<meta charset="utf-8"><script src="script.js"></script>');
  writeFileSync(join(folder, 'user.js'), FIREFOX_SETTINGS);
  // Taking a screenshot makes it quit once the page has run.
  const flags = ['--offline', '--profile', folder, '--screenshot', join(folder, 'page.png')];
  const env = { ...process.env, HOME: folder };
  return run('firefox-esr', ['--headless', ...flags, pathToFileURL(page).href], { env });
}

test.each([
  ['Firefox', 'dump', inFirefox],
  ['JavaScriptCore', 'print', (folder) => run('jsc', [join(folder, 'script.js')])],
])('every golden replay agrees in %s', async (_, printer, runScriptIn) => {
  const folder = scratchFolder();
  const replays = goldenFiles().map(({ path }) =>
    decodeReplay(readFileSync(path), path, decodeText),
  );
  const json = JSON.stringify(replays, (_key, value) =>
    value instanceof Int32Array ? { int32: [...value] } : value,
  );
  const given = `var REPLAYS = ${JSON.stringify(json)}, report = (text) => ${printer}(text);`;
  writeFileSync(join(folder, 'script.js'), `${given}\n(() => {${player}\n})();`);

  const { stdout } = await runScriptIn(folder);
  expect(JSON.parse(/^RESULTS (.*)/m.exec(stdout)[1])).toEqual(
    replays.map(({ frames, score }) => ({ frames, score, disagreement: null })),
  );
});
