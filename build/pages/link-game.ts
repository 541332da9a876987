import { basename } from 'node:path';
import { build } from 'vite';
import { gameListedBy, MAIN_CHUNK, outputOf, type CompiledPlayer } from './compile-player';

/** The player as one script, in which every other game's lists of modes and views are empty. */
export async function linkGame({ chunks }: CompiledPlayer, game: string): Promise<string> {
  function load(name: string): string | undefined {
    const chunk = chunks.get(name);
    // Vite gives a module with a dynamic import a helper of this name, in each of the two passes.
    const code = chunk?.code.replaceAll('__vitePreload', '__firstPreload');
    if ((gameListedBy(name) ?? game) === game) return code;
    return chunk?.exports.map((list) => `export const ${list} = [];`).join('\n');
  }

  const resolveId = (source: string): string | undefined => chunks.get(basename(source))?.fileName;
  const [script] = outputOf(
    await build({
      configFile: false,
      logLevel: 'warn',
      plugins: [{ name: 'compiled-player', enforce: 'pre', resolveId, load }],
      build: {
        write: false,
        modulePreload: false,
        chunkSizeWarningLimit: Infinity,
        reportCompressedSize: false,
        rolldownOptions: { input: MAIN_CHUNK, output: { codeSplitting: false } },
      },
    }),
  );
  return script.code;
}
