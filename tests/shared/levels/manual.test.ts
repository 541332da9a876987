// People write levels by hand from the manual's examples, so they must stay true.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../../build/project-root';
import { checkLevel } from '../../../shared/levels/check-level';
import { readLevels } from '../../../shared/levels/read-levels';
import { playClear } from './level-files';

test('every example in the manual is a level with no problem, and its pack is proven', () => {
  const page = readFileSync(join(PROJECT_ROOT, 'docs/levels.md'), 'utf8');
  const packs = Array.from(
    page.matchAll(/^```xml\n([^]*?)^```/gm),
    ([, xml]) => readLevels(xml, 'a').pack,
  );
  expect(packs.map(({ kind, entries }) => checkLevel(kind, entries[0].level))).toEqual(
    Array(6).fill([]),
  );
  expect(playClear('pod-chase', packs.at(-1).entries[0]).status.score).toBe(1000);
});
