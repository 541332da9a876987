import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';

// The files below exist only as text, so the type checker cannot be asked about them.
const eslint = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });

async function brokenRules(filePath, code) {
  const [result] = await eslint.lintText(code, { filePath });
  return result.messages.map(({ ruleId, messageId }) =>
    ruleId === 'architecture/boundaries' ? messageId : ruleId,
  );
}

test.each([
  ['electron/a.ts', "import '../renderer/b';", 'layer'],
  ['renderer/a/b.tsx', "export * from '../../electron/c';", 'layer'],
  ['renderer/a.ts', "await import('../shared/../electron/c');", 'layer'],
  ['renderer/a.ts', "export type A = import('../electron/c').A;", 'layer'],
  ['renderer/a.ts', "import 'electron';", 'sandboxed'],
  ['shared/a.ts', "import '../renderer/b';", 'layer'],
  ['shared/a.ts', "import 'node:fs';", 'pure'],
  ['shared/a.ts', "import 'path';", 'pure'],
  ['shared/a.ts', "import 'electron/main';", 'pure'],
  ['shared/a.ts', "import 'react';", 'pure'],
  ['shared/engine/a.ts', "import '../games/one/rules';", 'engine'],
  ['shared/engine/a.ts', "import '../games/registry';", 'engine'],
  ['shared/games/one/levels/a.ts', "import '../../two/rules';", 'game'],
  ['shared/games/one/a.ts', "import '../registry';", 'game'],
  ['renderer/session/a.ts', "import '../play/b';", 'floor'],
  ['renderer/services/a.ts', "import '../app/root';", 'floor'],
  ['shared/text/a.ts', "import '../scores/b';", 'floor'],
  ['renderer/games/one/a.ts', "import '../../session/b';", 'floor'],
  ['renderer/unlisted/a.ts', "import '../services/b';", 'floor'],
  ['renderer/app/a.ts', "import '../unlisted/b';", 'floor'],
  ['renderer/games/one/a.ts', "import '../../../shared/games/two/rules';", 'game'],
  ['shared/a.ts', 'export const a = document.title;', 'no-undef'],
  ['shared/a.ts', 'export const a = process.argv;', 'no-undef'],
  ['shared/a.ts', 'export type A = HTMLElement;', 'no-undef'],
  ['shared/a.ts', 'export const a = performance.now();', 'no-undef'],
  ['shared/engine/a.ts', 'export const a = Date.now();', 'no-restricted-globals'],
  ['shared/games/one/a.ts', 'export const a = new Intl.Collator();', 'no-restricted-globals'],
  ['shared/a.ts', 'export const a = Math.sin(1);', 'no-restricted-properties'],
  ['shared/a.ts', 'export const { random } = Math;', 'no-restricted-properties'],
  ['shared/a.ts', 'export const a = 2 ** 0.5;', 'no-restricted-syntax'],
  ['electron/a.ts', "export { renameSync } from 'node:fs';", 'no-restricted-imports'],
  ['electron/a.ts', "export * from 'node:fs/promises';", 'no-restricted-imports'],
  ['electron/a.ts', 'export function a() {}', '@typescript-eslint/explicit-function-return-type'],
])('%s may not say %s', async (file, code, rule) => {
  expect(await brokenRules(file, code)).toEqual([rule]);
});

test.each([
  ['electron/a.ts', "export { statSync } from 'node:fs'; import '../shared/games/registry';"],
  ['renderer/games/one/a.ts', "import '../game-view'; import '../../../shared/games/one/rules';"],
  ['shared/games/one/a.ts', "import '../../shapes/shape'; import '../../engine/dice';"],
  ['renderer/play/a.ts', "import '../session/b'; import './c';"],
  ['shared/games/registry.ts', "import './one/modes'; import './two/modes';"],
  ['shared/a.ts', 'export const a = [Math.sqrt(Math.PI), new TextDecoder(), new Map()];'],
  ['shared/text/a.ts', 'export const a = new Intl.DateTimeFormat().format(new Date(0));'],
  ['renderer/a.ts', 'export const a = Math.sin(Date.now()) ** 2;'],
])('%s may say %s', async (file, code) => {
  expect(await brokenRules(file, code)).toEqual([]);
});
