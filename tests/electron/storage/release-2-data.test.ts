// The folder has a file of each kind that release 2 stores, and the backup was made of it.
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readReplayFile } from '../../../electron/cli/play-file';
import { backUp } from '../../../shared/backup/back-up';
import { restore } from '../../../shared/backup/restore';
import { findInvitation, toInvitation } from '../../../shared/challenges/invitation';
import { levelKey, runKey } from '../../../shared/levels/level-key';
import { migrate } from '../../../shared/migration/migrate';
import { simulate } from '../../../shared/replay/simulate';
import { scratchFolder } from '../../e2e/harness/scratch-folder';
import { entriesOf, filesIn, golden } from '../../shared/migration/data-folder';
import { copyOf, launchedOn, restoredFrom } from './golden-folder';

const ADA = '0b9c6f1e-52d3-4a7e-9c41-7d2f80a6e315';
const CLASSIC = { game: 'pod-chase', mode: 'classic', rules: 1 };
const CLUB = { game: 'pod-chase', mode: 'classic', name: 'friday club' };

const migrated = () => launchedOn('release-2-data');

async function backedUpAgain() {
  const [{ store, household }, path] = [await migrated(), join(scratchFolder(), 'all')];
  await backUp(store.files.disk, household, store.mounts.add(path, 'write').token);
  return restoredFrom(path);
}

describe.each([
  ['the data folder', migrated],
  ['its backup', () => restoredFrom(golden('release-2.rewindbackup'))],
  ['a backup of the migrated folder', backedUpAgain],
  ['the golden backup of that kind', () => restoredFrom(golden('release-3.rewindbackup'))],
])('%s', (_name, open) => {
  test('has its players, scores and rounds', async () => {
    const { store, household } = await open();
    const read = ({ file }) => store.replays.read(file.token);
    expect(household.players).toMatchObject({
      first: { name: 'Zoë', speeds: { 'breakout/classic': 0.75 } },
      [ADA]: { name: 'Ada' },
    });
    expect(household.players.first).not.toHaveProperty('progress');
    expect(await entriesOf(store, 'stars')).toEqual({ 'pod-chase/par#1': 3 });
    expect(await entriesOf(store, 'played')).toEqual({
      'pod-chase/classic': { rounds: 2, seconds: 75 },
    });
    const best = async (board) => read((await store.boards.board({ ...CLASSIC, board })).top[0]);
    expect(await best('pure')).toMatchObject({ owner: 'first', score: 155 });
    expect(await best('rewound')).toMatchObject({ owner: ADA, score: 204, rewinds: 2 });

    // An owner shows that the seal holds, and "parked" that a Pure round goes on Pure.
    const slots = {};
    for (const { player, subject, value } of (await store.ledger.read()).all('to-continue'))
      slots[`${player} ${subject}`] = await store.replays.read(`replays/${value.file}`);
    const parked = { owner: 'first', autosave: 'parked' };
    expect(slots).toMatchObject({
      'first pod-chase/classic#main': { ...parked, frames: 4 },
      [`${ADA} pod-chase/classic#main`]: { ...parked, owner: ADA },
      'first pod-chase/classic#challenge': { ...parked, challenge: { attempt: 2 } },
      'first pod-chase/classic#race': { ...parked, ghost: { player: 'Ada' } },
      'first breakout/classic#practice': { ...parked, slowed: true, ranked: false },
      'first fishing/wild/2#main': { ...parked, pauses: 1 },
      'first shapes/studio#main': parked,
    });

    // Four of these carry a level, which the seal covers too.
    const names = (await store.library.list())
      .filter(({ use, player }) => use !== 'records' && use !== 'table-rows' && player !== 'Cy')
      .map(({ file }) => file.name);
    expect(names).toHaveLength(15);
    for (const name of names) {
      const { round, ...findings } = simulate(await store.replays.read(`replays/${name}`));
      expect(findings, name).toEqual({ disagreement: null, warnings: [] });
      expect(round.owner, name).not.toBeNull();
    }
  });

  test('has its records, challenges, packs and level bests', async () => {
    const { store } = await open();
    const { file } = (await entriesOf(store, 'records'))['pod-chase/par#1'];
    expect(await store.replays.read(`replays/${file}`)).toMatchObject({ player: 'Zoë', frames: 2 });

    expect(Object.values(await entriesOf(store, 'tries'))).toMatchObject([
      { challenge: CLUB, count: 2 },
    ]);
    expect(
      (await store.tables.contenders([CLUB]))[0].sort((a, b) => b.score - a.score),
    ).toMatchObject([
      { player: 'Zoë', score: 155, attempt: 1, owner: 'first' },
      { player: 'Bo', score: 22, attempt: 1, owner: null, fileName: 'bo' },
    ]);
    // The page is Bo's round, and the table has to go on knowing that.
    const page = store.mounts.add(golden('web-page.html'));
    expect(await store.takeIn([page], 1)).toMatchObject({ added: 0, known: 1 });

    const { packs, refusals } = await store.packs.list();
    expect([packs, refusals]).toMatchObject([[{ name: 'Golden', levels: 2 }], []]);
    const [{ level }] = (await store.packs.read(packs[0].id)).pack.entries;
    expect(await entriesOf(store, 'bests')).toEqual({
      'pod-chase/par#1': -2,
      [`pod-chase/custom#${levelKey('pod-chase', level)}`]: 1000,
      [`pod-chase/custom#${runKey('pod-chase', [level, level])}`]: 2000,
    });
  });
});

test('what was set aside in the data folder can be brought back, and no old folder is left', async () => {
  const { store } = await migrated();
  expect(await store.packs.deleted()).toMatchObject([{ name: 'Thrown away' }]);
  expect(await store.library.list()).toContainEqual(
    expect.objectContaining({ player: 'Cy', use: 'kept' }),
  );
  expect(
    readdirSync(store.home)
      .filter((name) => !name.includes('.'))
      .sort(),
  ).toEqual(['before-3', 'ledger', 'packs', 'replays']);
});

test('the backup adds nothing to the folder that it was made of', async () => {
  const { store, household } = await migrated();
  const { added } = await restore(
    store,
    household,
    store.mounts.add(golden('release-2.rewindbackup')).token,
  );
  expect(added).toEqual({ scores: 0, replays: 0, packs: 0 });
});

// Neither root nor Windows heeds a folder's permissions.
test.runIf(process.getuid?.())('a read-only folder stays as it was, and that is said', async () => {
  const store = copyOf('release-2-data');
  const { home } = store;
  chmodSync(home, 0o555);
  const warnings = await migrate(store);
  chmodSync(home, 0o755);
  expect(warnings).toEqual([expect.stringMatching(/is read-only.*Nothing is lost/)]);
  expect(filesIn(home)).toEqual(filesIn(golden('release-2-data')));
});

test('a web page, here without its player, reads as its replay', () => {
  expect(readReplayFile(golden('web-page.html'))).toMatchObject({
    player: 'Bo',
    title: 'Beat </script> this',
    challenge: { name: 'friday club', attempt: 1, unseen: true },
    frames: 50,
    warnings: [],
  });
});

test('a copied invitation names its challenge, with room for more after the name', () => {
  const text = readFileSync(golden('invitation.txt'), 'utf8').trim();
  const challenge = { ...CLUB, name: 'zoë’s c++ club' };
  const read = { challenge, intact: false };
  expect([text, `${text}/more`].map(findInvitation)).toEqual([read, read]);
  expect(text.split(' ').at(-1)).toBe(toInvitation(challenge).replace(/\/\w+$/, ''));
});
