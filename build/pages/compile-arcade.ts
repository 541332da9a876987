import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { build, type BuildEnvironmentOptions, type Rolldown } from 'vite';
import manifest from '../../package.json' with { type: 'json' };
import type { Arcade } from '../../shared/pages/program';
import { PROJECT_ROOT } from '../project-root';
import { importAtOnce } from './import-at-once';

// The first with popovers and nested styles. The loader tells an older browser so.
const BROWSERS = ['chrome120', 'firefox128', 'safari17.4'];
const LICENSES = 'licenses.md';

// Video's encoders would double the size of a page. Translations are packed apart, one by one.
const LEFT_OUT = /\/export-video$|\.po$/;

type Output = Rolldown.RolldownOutput['output'];

/** The whole arcade as one script and one style sheet, with every picture and the typeface in them. */
export async function compileArcade(): Promise<Arcade> {
  const output = await compile('renderer/browser.tsx', 'es', {
    target: BROWSERS,
    cssCodeSplit: false,
    assetsInlineLimit: Infinity,
    license: { fileName: LICENSES },
  });
  const own = readFileSync(join(PROJECT_ROOT, 'LICENSE'), 'utf8');
  return {
    script: output[0].code,
    styles: textOf(output, '.css'),
    licenses: `# Rewind Arcade\n\n${own}\n${textOf(output, LICENSES)}`,
  };
}

/** The script that starts a page, in a language old enough for any browser to give its message. */
export async function compileLoader(): Promise<string> {
  const [script] = await compile('renderer/browser-loader.ts', 'iife', { target: 'es2017' });
  return script.code.trim();
}

async function compile(
  entry: string,
  format: 'es' | 'iife',
  options: BuildEnvironmentOptions,
): Promise<Output> {
  const result = await build({
    root: PROJECT_ROOT,
    configFile: false,
    logLevel: 'warn',
    plugins: [react(), importAtOnce(LEFT_OUT)],
    define: { BUILT_RELEASE: releaseNumber(manifest.version) },
    build: {
      ...options,
      write: false,
      modulePreload: false,
      chunkSizeWarningLimit: Infinity,
      reportCompressedSize: false,
      rolldownOptions: {
        input: join(PROJECT_ROOT, entry),
        output: { format, codeSplitting: false },
      },
    },
  });
  const [first] = [result].flat();
  if (!first || !('output' in first)) throw new Error(`The build of ${entry} made nothing.`);
  return first.output;
}

// 3.1.4 is 3001. A release that only mends stores nothing new.
function releaseNumber(version: string): number {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return 1000 * major + minor;
}

function textOf(output: Output, ending: string): string {
  return output
    .flatMap((file) => (file.type === 'asset' && file.fileName.endsWith(ending) ? [file] : []))
    .map(({ source }) => Buffer.from(source).toString())
    .join('');
}
