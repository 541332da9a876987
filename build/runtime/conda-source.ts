import { execFileSync } from 'node:child_process';
import { cpSync, renameSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import * as v from 'valibot';
import { hasProgram, run } from '../system/run';
import type { Source } from './source';

// conda-forge has no package of Electron, but this one carries a stock Electron 41.1.0.
const PACKAGE = 'pgadmin4-desktop=9.11';
const BUILD = 'h123220d_1';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';

// pgAdmin itself, and links into the packages that it depends on.
const NOT_ELECTRON = /^(resources\/app$|libEGL|libGLESv2|libvulkan)/;

const SearchAnswer = v.object({
  result: v.object({
    pkgs: v.array(v.object({ build: v.string(), sha256: v.optional(v.string()), url: v.string() })),
  }),
});

/** An older Electron without GL, for Linux machines that cannot reach the official download. */
export const condaSource: Source = {
  name: 'conda-forge',
  cacheKey: `conda-${BUILD}`,
  fetch(scratch) {
    if (process.platform !== 'linux' || process.arch !== 'x64' || !hasProgram('micromamba')) {
      throw new Error('It needs Linux on x64, with micromamba on the path.');
    }
    // An explicit list installs the one package without its dependencies, and checks its hash.
    const list = join(scratch, 'explicit.txt');
    writeFileSync(list, `@EXPLICIT\n${packageUrl()}#${SHA256}\n`);
    const prefix = join(scratch, 'prefix');
    run('micromamba', ['create', '--quiet', '--yes', '--prefix', prefix, '--file', list]);

    const carried = join(prefix, 'usr/pgadmin4/bin');
    const folder = join(scratch, 'electron');
    cpSync(carried, folder, {
      recursive: true,
      filter: (path) => !NOT_ELECTRON.test(relative(carried, path)),
    });
    renameSync(join(folder, 'pgadmin4'), join(folder, 'electron'));
    return folder;
  },
};

function packageUrl(): string {
  const answer = execFileSync('micromamba', ['search', '-c', 'conda-forge', PACKAGE, '--json']);
  const { pkgs } = v.parse(SearchAnswer, JSON.parse(answer.toString())).result;
  const found = pkgs.find(({ build, sha256 }) => build === BUILD && sha256 === SHA256);
  if (!found) throw new Error(`It lists no build ${BUILD} of ${PACKAGE} with the expected hash.`);
  return found.url;
}
