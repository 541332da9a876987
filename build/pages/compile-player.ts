import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { build, normalizePath, type Plugin, type Rolldown } from 'vite';
import { poFiles } from '../languages/po-plugin';
import { PROJECT_ROOT } from '../project-root';

const REGISTRY = /\/(?:shared|renderer)\/games\/registry\.ts$/;
const IN_GAME_FOLDER = /^\.\/([^/]+)\//;
const LICENSES = 'licenses.md';

/** The chunk that starts the player. */
export const MAIN_CHUNK = 'main.js';

/** The web page's code in chunks, with each game apart from the rest. */
export interface CompiledPlayer {
  readonly games: readonly string[];
  /** By file name. */
  readonly chunks: ReadonlyMap<string, Rolldown.OutputChunk>;
  /** With the typeface in it. */
  readonly styles: string;
  /** Those of the libraries and the typeface. */
  readonly licenses: string;
}

/** The game whose modes or views a chunk lists, if it is such a chunk. */
export function gameListedBy(chunkName: string): string | undefined {
  return /^list\.([^.]+)\./.exec(chunkName)?.[1];
}

/** Compiles the player and every game, in one pass. */
export async function compilePlayer(): Promise<CompiledPlayer> {
  const output = outputOf(
    await build({
      root: PROJECT_ROOT,
      configFile: false,
      logLevel: 'warn',
      plugins: [react(), poFiles(), splitAtRegistries()],
      build: {
        write: false,
        minify: false,
        cssMinify: true,
        cssCodeSplit: false,
        modulePreload: false,
        assetsInlineLimit: Infinity,
        chunkSizeWarningLimit: Infinity,
        reportCompressedSize: false,
        license: { fileName: LICENSES },
        rolldownOptions: {
          input: join(PROJECT_ROOT, 'renderer/web-page.ts'),
          output: { entryFileNames: MAIN_CHUNK, chunkFileNames: '[hash].js' },
        },
      },
    }),
  );
  const textOf = (ending: string): string =>
    output
      .flatMap((file) => (file.type === 'asset' && file.fileName.endsWith(ending) ? [file] : []))
      .map(({ source }) => Buffer.from(source).toString())
      .join('');
  const chunks = output.filter((file) => file.type === 'chunk');
  return {
    games: [...new Set(chunks.flatMap(({ fileName }) => gameListedBy(fileName) ?? []))],
    chunks: new Map(chunks.map((chunk) => [chunk.fileName, chunk])),
    styles: textOf('.css'),
    licenses: textOf(LICENSES),
  };
}

/** The files that a build made in memory. */
export function outputOf(
  result: Awaited<ReturnType<typeof build>>,
): Rolldown.RolldownOutput['output'] {
  const [first] = [result].flat();
  if (!first || !('output' in first)) throw new Error('The build of the web page made nothing.');
  return first.output;
}

// What a registry imports from a game's folder becomes an entry of its own, which can be left out.
function splitAtRegistries(): Plugin {
  let lists = 0;
  return {
    name: 'split-at-registries',
    enforce: 'pre',
    resolveId: {
      filter: { id: IN_GAME_FOLDER },
      handler(source, importer) {
        const game = IN_GAME_FOLDER.exec(source)?.[1];
        if (!game || !importer || !REGISTRY.test(normalizePath(importer))) return null;
        const fileName = `list.${game}.${++lists}.js`;
        const id = join(importer, '..', `${source}.ts`);
        this.emitFile({ type: 'chunk', id, fileName, preserveSignature: 'strict' });
        return { id: fileName, external: true };
      },
    },
  };
}
