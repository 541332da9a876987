import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Program } from '../../shared/pages/program';
import { LANGUAGES } from '../../shared/text/languages';
import { poPath, readTranslations } from '../languages/po-file';
import { PROJECT_ROOT } from '../project-root';
import { compileArcade, compileLoader } from './compile-arcade';

/** Where the build puts the program of every web page. */
export const PROGRAM_FILE = join(PROJECT_ROOT, 'out/pages/program.json');

/** Builds the program of every web page. */
export async function buildPages(): Promise<void> {
  const [arcade, loader] = [await compileArcade(), await compileLoader()];
  const icon = readFileSync(join(PROJECT_ROOT, 'build/icons/icon-small.svg'), 'utf8');
  const program: Program = {
    loader,
    scriptHashes: `${hashOf(loader)} ${hashOf(arcade.script)}`,
    styleHashes: hashOf(arcade.styles),
    icon: `data:image/svg+xml,${encodeURIComponent(icon)}`,
    arcade: pack(arcade),
    languages: Object.fromEntries(
      LANGUAGES.filter((language) => language !== 'en').map((language) => [
        language,
        pack(readTranslations(poPath(language))),
      ]),
    ),
  };
  rmSync(dirname(PROGRAM_FILE), { recursive: true, force: true });
  mkdirSync(dirname(PROGRAM_FILE), { recursive: true });
  writeFileSync(PROGRAM_FILE, JSON.stringify(program));
}

function pack(value: object): string {
  return gzipSync(JSON.stringify(value), { level: 9 }).toString('base64');
}

function hashOf(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}
