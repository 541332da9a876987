import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { simulate } from '../../../shared/replay/simulate';
import { writeReplay } from '../../../shared/replay/write-replay';
import { open, sealerWith } from './files';

const sealer = sealerWith('golden');
const golden = (name) =>
  readFileSync(new URL(`../../fixtures/golden/sealed/${name}.rewind`, import.meta.url), 'utf8');

test('what release 1 sealed is the first player’s, and is written back unchanged', () => {
  const replay = open(golden('release-1'), sealer);
  expect(replay).toMatchObject({ id: null, owner: 'first', autosave: 'parked' });
  expect(writeReplay(replay, sealer)).toBe(golden('release-1'));
});

test('a race has its id, owner, title and ghost, and is written back unchanged', () => {
  const replay = open(golden('race'), sealer);
  expect(simulate(replay).round).toMatchObject({
    id: '0b9c6f0e-5d1a-4c57-9e52-7a3d41c8b2f6',
    owner: 'bo',
    title: 'Close & lucky',
    takenOver: true,
    pauses: 2,
    ghost: { player: 'Zoë', line: { length: 121 } },
  });
  expect(writeReplay(replay, sealer)).toBe(golden('race'));
});
