import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { makeDebianPackage } from '../../build/packages/debian-package';
import { packApp } from '../../build/packages/pack-app';
import { requirePrograms } from '../../build/system/packages';
import { scratchFolder } from '../e2e/harness/scratch-folder';

test('lintian finds no error in the .deb, and its AppStream metadata is valid', async () => {
  requirePrograms(['lintian', 'appstreamcli']);
  const folder = scratchFolder();
  const deb = makeDebianPackage(await packApp(inject('runtime'), folder, ['dir']), folder, 'none');
  // A release is compressed, which takes a minute.
  const ignored = 'uses-no-compression-for-control-tarball,uses-no-compression-for-data-tarball';
  const lintian = spawnSync('lintian', ['--fail-on', 'error', '--suppress-tags', ignored, deb], {
    encoding: 'utf8',
  });
  console.log(lintian.stdout);
  expect(lintian.status, lintian.stdout).toBe(0);

  spawnSync('dpkg-deb', ['--extract', deb, join(folder, 'root')]);
  const metainfo = join(folder, 'root/usr/share/metainfo');
  const validate = ['validate', '--no-net', join(metainfo, readdirSync(metainfo)[0])];
  const appstream = spawnSync('appstreamcli', validate, { encoding: 'utf8' });
  expect(appstream.status, appstream.stdout).toBe(0);
});
