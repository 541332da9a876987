import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Files } from '../../../shared/store/files';
import { Ledger } from '../../../shared/store/ledger/ledger';
import { LedgerFolder } from '../../../shared/store/ledger/ledger-folder';
import { MemoryDisk } from '../../../shared/store/memory-disk';

const SEEDED = { seed: 2027, numRuns: 150 };
const small = fc.nat(5);
const file = fc.constantFrom('a.rewind', 'fête.rewind');
const date = fc.constantFrom('2026-01-01T00:00:00.000Z', '2027-01-01T00:00:00.000Z');
const challenge = fc.constant({ game: 'boxball', mode: 'classic', name: 'fête' });
const record = (fields) => fc.record(fields, { noNullPrototype: true });
const VALUES = {
  stars: fc.nat(3),
  bests: fc.integer({ min: -5, max: 5 }),
  records: record({ best: small, file }),
  played: record({ rounds: small, seconds: small }),
  tries: record({ challenge, count: small, onTheDay: fc.boolean(), changed: date }),
  'to-continue': record({ slot: fc.constantFrom('main', 'race'), file }),
};
const entryOf = (kind) =>
  record({
    kind: fc.constant(kind),
    player: fc.constantFrom('first', 'ada'),
    subject: fc.constantFrom('a', 'fête#1'),
    value: VALUES[kind],
  });
const entries = fc.array(fc.oneof(...Object.keys(VALUES).map(entryOf)), { maxLength: 25 });
const figuresOf = (value) =>
  typeof value === 'object'
    ? Object.values(value).filter((each) => ['number', 'boolean'].includes(typeof each))
    : [value];
const folderOn = (disk) => new LedgerFolder(new Files(disk, null));

test('merging the same thing twice changes nothing', () => {
  fc.assert(
    fc.property(entries, entries, (ours, theirs) => {
      const once = Ledger.EMPTY.merge(ours).merge(theirs);
      expect(once.merge(theirs).merge(ours).changedSince(once)).toEqual([]);
    }),
    SEEDED,
  );
});

test('no merge lowers a best, a count or a streak', () => {
  fc.assert(
    fc.property(entries, entries, (ours, theirs) => {
      const merged = Ledger.EMPTY.merge(ours).merge(theirs);
      for (const entry of [...ours, ...theirs]) {
        const after = figuresOf(merged.get(entry));
        expect(figuresOf(entry.value).filter((figure, at) => figure > after[at])).toEqual([]);
      }
    }),
    SEEDED,
  );
});

test('a round to continue stays the one that is here, unless play sets another', () => {
  const slot = (name) => ({
    kind: 'to-continue',
    player: 'first',
    subject: 'a',
    value: { slot: 'main', file: name },
  });
  const here = Ledger.EMPTY.set([slot('ours')]);
  expect(
    [here.merge([slot('theirs')]), here.set([slot('next')])].map(
      (ledger) => ledger.get(slot()).file,
    ),
  ).toEqual(['ours', 'next']);
});

test('what is written is read back, and a damaged entry costs only itself', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(entryOf('tries'), { minLength: 1 }),
      entries,
      fc.nat(),
      fc.constantFrom(0x00, 0xe9, 0xff),
      async (tries, others, place, stray) => {
        const disk = new MemoryDisk();
        await folderOn(disk).merge([...tries, ...others]);
        const whole = Ledger.EMPTY.merge([...tries, ...others]);
        expect((await folderOn(disk).read()).entries()).toEqual(whole.entries());

        const bytes = await disk.read('ledger/tries.jsonl');
        const at = place % bytes.length;
        fc.pre(bytes[at] !== 0x0a);
        const line = bytes.slice(0, at).filter((byte) => byte === 0x0a).length;
        await disk.write('ledger/tries.jsonl', bytes.with(at, stray));

        const reopened = folderOn(disk);
        expect(await reopened.repair()).toEqual([
          expect.stringContaining(`damaged in line ${line + 1}.`),
        ]);
        expect((await reopened.read()).entries()).toEqual(
          whole.delete([whole.all('tries')[line]]).entries(),
        );
        expect(await disk.read('ledger/tries.old.jsonl')).toEqual(bytes.with(at, stray));
        expect(await folderOn(disk).repair()).toEqual([]);
      },
    ),
    SEEDED,
  ));

test('a value that its kind does not allow is damage', async () => {
  const disk = new MemoryDisk();
  const lines = [99, '3', 2].map((value, at) =>
    JSON.stringify({ player: 'first', subject: `a#${at}`, value }),
  );
  await disk.write('ledger/stars.jsonl', `\ufeff${lines.join('\r\n')}\r\n\r\n`);
  const folder = folderOn(disk);
  expect(await folder.repair()).toEqual([expect.stringContaining('line 1, 2.')]);
  expect((await folder.read()).all('stars')).toMatchObject([{ subject: 'a#2', value: 2 }]);
});

test('two writers that take turns lose none of each other’s entries', async () => {
  const disk = new MemoryDisk();
  const [one, other] = [folderOn(disk), folderOn(disk)];
  const stars = (subject) => [{ kind: 'stars', player: 'first', subject, value: 3 }];
  await one.merge(stars('a'));
  await other.merge(stars('b'));
  await one.merge(stars('c'));
  expect((await other.read()).all('stars').map(({ subject }) => subject)).toEqual(['a', 'b', 'c']);
});
