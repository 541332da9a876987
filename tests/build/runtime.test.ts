import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { installedRelease, officialSource } from '../../build/runtime/official-source';
import { getRuntime } from '../../build/runtime/runtime';
import { cacheFirstOf } from '../../build/runtime/runtime-cache';
import { scratchFolder } from '../e2e/harness/scratch-folder';

let said;
beforeEach(() => {
  said = '';
  vi.spyOn(process.stderr, 'write').mockImplementation((text) => Boolean((said += text)));
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

function source(name, { fails = false } = {}) {
  const fetch = vi.fn((scratch) => {
    writeFileSync(join(scratch, 'electron'), name);
    if (fails) throw new Error('The line dropped.');
    return scratch;
  });
  return { name, cacheKey: name, fetch };
}

describe('the cache', () => {
  test('takes the first source that works, and keeps nothing of one that failed', async () => {
    const cache = scratchFolder();
    const sources = [source('a', { fails: true }), source('b'), source('c')];
    expect(await cacheFirstOf(sources, cache)).toBe(sources[1]);
    expect(readdirSync(cache)).toEqual(['b']);
    expect(said).toContain('Could not get Electron from a: The line dropped.');
  });

  test('fetches nothing the second time', async () => {
    const cache = scratchFolder();
    const sources = [source('a', { fails: true }), source('b')];
    await cacheFirstOf(sources, cache);
    await cacheFirstOf(sources, cache);
    expect(sources.map(({ fetch }) => fetch.mock.calls.length)).toEqual([1, 1]);
  });

  test('keeps a download that cannot be moved into place, and does not blame the network', async () => {
    const cache = scratchFolder();
    const stuck = { ...source('a'), cacheKey: join('no such folder', 'a') };
    await expect(cacheFirstOf([stuck], cache)).rejects.toThrow(/^Electron was fetched, but/);
    expect(readFileSync(join(cache, readdirSync(cache)[0], 'electron'), 'utf8')).toBe('a');
  });

  test('says what to do when no source works', async () => {
    await expect(cacheFirstOf([source('a', { fails: true })], scratchFolder())).rejects.toThrow(
      'set ELECTRON_OVERRIDE_DIST_PATH',
    );
  });
});

test('an override that holds no Electron is refused, not passed over', async () => {
  vi.stubEnv('REWIND_ARCADE_RUNTIME', 'conda');
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', scratchFolder());
  await expect(getRuntime()).rejects.toThrow(
    'Electron from ELECTRON_OVERRIDE_DIST_PATH is not there',
  );
});

describe('the official download, from a mirror on this machine', () => {
  // A zip file that holds one file, "version", which reads "45.0.0".
  const ZIP = Buffer.from(
    'UEsDBBQAAAAAAAAAIQDz17AOBgAAAAYAAAAHAAAAdmVyc2lvbjQ1LjAuMFBLAQIUAxQAAAAAAAAAIQDz17AOBgAAAAYAAAAHAAAAAAAAAAAAAACkgQAAAAB2ZXJzaW9uUEsFBgAAAAABAAEANQAAACsAAAAAAA==',
    'base64',
  );
  const NAME = `electron-v45.0.0-${process.platform}-${process.arch}.zip`;
  const release = {
    version: '45.0.0',
    checksums: { [NAME]: createHash('sha256').update(ZIP).digest('hex') },
  };

  async function serve(answer) {
    const server = createServer(answer).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => {
      server.closeAllConnections();
      server.close();
    });
    // npm's settings would win over the mirror below.
    for (const name of Object.keys(process.env)) {
      if (/^npm_(package_)?config_electron/i.test(name)) vi.stubEnv(name, undefined);
    }
    vi.stubEnv('ELECTRON_MIRROR', `http://127.0.0.1:${server.address().port}/`);
  }

  test('is unpacked into the cache', async () => {
    await serve((request, response) => response.end(request.url === `/v45.0.0/${NAME}` ? ZIP : ''));
    const cache = scratchFolder();
    const { cacheKey } = await cacheFirstOf([officialSource(release)], cache);
    expect(readFileSync(join(cache, cacheKey, 'version'), 'utf8')).toBe('45.0.0');
  });

  test("is refused when it does not have the electron package's checksum", async () => {
    await serve((_, response) => response.end(ZIP));
    await expect(officialSource(installedRelease()).fetch(scratchFolder())).rejects.toThrow(
      'did not match expected checksum',
    );
  });

  test.each([
    ['never answers', () => {}],
    ['stops halfway', (_, response) => response.write(ZIP.subarray(0, 50))],
  ])('is given up when the server %s', async (_, answer) => {
    await serve(answer);
    await expect(officialSource(release, 200).fetch(scratchFolder())).rejects.toThrow(
      'The server does not answer.',
    );
  });
});
