import { join } from 'node:path';
import manifest from '../../package.json';
import { run } from '../system/run';
import type { PackedApp } from './pack-app';

/** Makes a .tar.gz in `output` that unpacks to one folder, and returns its path. */
export function makeTarball(app: PackedApp, output: string): string {
  const name = `${manifest.name}-${manifest.version}`;
  const file = join(output, `${name}-linux-${app.arch}.tar.gz`);
  const neutralOwner = ['--owner=0', '--group=0', '--mode=u=rwX,go=rX'];
  run('tar', ['-czf', file, ...neutralOwner, `--transform=s/^\\./${name}/`, '-C', app.folder, '.']);
  return file;
}
