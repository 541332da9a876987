import type { Plugin } from 'vite';

const LAZY_IMPORT = /\bimport\((["'])([^"']+)\1\)/g;

/**
 * Turns the project's lazy imports into plain ones, except those that are `leftOut`, which then fail.
 * The bundler could put them in one file itself, but then keeps library code that nothing uses, of
 * which some needs Node.
 */
export function importAtOnce(leftOut: RegExp): Plugin {
  return {
    name: 'import-at-once',
    enforce: 'post',
    transform: {
      filter: { id: { exclude: /node_modules/ }, code: 'import(' },
      handler(code) {
        const imports: string[] = [];
        const body = code.replace(LAZY_IMPORT, (_, _quote, source: string) => {
          if (leftOut.test(source))
            return 'Promise.reject(new Error("That needs the desktop app."))';
          const name = `importedAtOnce${imports.length}`;
          imports.push(`import * as ${name} from ${JSON.stringify(source)};`);
          return `Promise.resolve(${name})`;
        });
        return { code: [body, ...imports].join('\n'), map: null };
      },
    },
  };
}
