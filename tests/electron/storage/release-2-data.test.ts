// The folder has a file of each kind that release 2 stores, and the backup was made of it.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readReplayFile } from '../../../electron/cli/play-file';
import { SettingsFile } from '../../../shared/store/settings/settings-file';
import { findInvitation, toInvitation } from '../../../shared/challenges/invitation';
import { levelKey, runKey } from '../../../shared/levels/level-key';
import { simulate } from '../../../shared/replay/simulate';
import { installation } from '../backup/installation';

const golden = (name) => join(import.meta.dirname, '../../fixtures/golden', name);
const ADA = '0b9c6f1e-52d3-4a7e-9c41-7d2f80a6e315';
const CLASSIC = { game: 'pod-chase', mode: 'classic', rules: 1 };
const CLUB = { game: 'pod-chase', mode: 'classic', name: 'friday club' };

function copied() {
  const here = installation();
  cpSync(golden('release-2-data'), here.home, { recursive: true });
  const settings = new SettingsFile(here.home);
  expect(settings.warnings).toEqual([]);
  return { ...here, roster: settings.current.roster };
}

async function restored() {
  const here = installation();
  await here.restore(golden('release-2.rewindbackup'));
  return here;
}

describe.each([
  ['the data folder', copied],
  ['its backup', restored],
])('%s', (_name, open) => {
  test('has its players, scores and rounds', async () => {
    const { home, jobs, roster } = await open();
    expect(roster.players).toMatchObject({
      first: {
        name: 'Zoë',
        speeds: { 'breakout/classic': 0.75 },
        progress: { 'pod-chase/par': { 1: 3 } },
        played: { 'pod-chase/classic': { rounds: 2, seconds: 75 } },
        bests: { 'pod-chase/par': { 1: -2 } },
      },
      [ADA]: { name: 'Ada' },
    });
    const tops = ['pure', 'rewound'].flatMap((board) => jobs.board({ ...CLASSIC, board }).top);
    expect(tops.map(({ path }) => jobs.readReplay(path))).toMatchObject([
      { owner: 'first', score: 155 },
      { owner: ADA, score: 204, rewinds: 2 },
    ]);

    // An owner shows that the seal holds, and "parked" that `parked.txt` has a pure round.
    const slots = jobs
      .listUnfinished()
      .map(({ path }) => [basename(path, '.rewind'), jobs.readReplay(path)]);
    const parked = { owner: 'first', autosave: 'parked' };
    expect(Object.fromEntries(slots)).toMatchObject({
      'continue-pod-chase-classic': { ...parked, frames: 4 },
      [`continue-pod-chase-classic_of-${ADA}`]: { ...parked, owner: ADA },
      'continue-pod-chase-classic_challenge': { ...parked, challenge: { attempt: 2 } },
      'continue-pod-chase-classic_race': { ...parked, ghost: { player: 'Ada' } },
      'continue-breakout-classic_practice': { ...parked, slowed: true, ranked: false },
      'continue-fishing-wild_rules-2': { ...parked, pauses: 1 },
      'continue-shapes-studio': parked,
    });

    // Four of these carry a level, which the seal covers too.
    const names = readdirSync(join(home, 'replays'));
    expect([names.length, jobs.listLibrary().length]).toEqual([15, 15]);
    for (const name of names) {
      const { round, ...findings } = simulate(jobs.readReplay(join(home, 'replays', name)));
      expect(findings, name).toEqual({ disagreement: null, warnings: [] });
      expect(round.owner, name).not.toBeNull();
    }
  });

  test('has its records, challenges, packs and level bests', async () => {
    const { jobs } = await open();
    const record = jobs.findRecord({
      player: 'first',
      id: { ...CLASSIC, mode: 'par' },
      subject: '1',
    });
    expect(jobs.readReplay(record)).toMatchObject({ player: 'Zoë', frames: 2 });

    expect(await jobs.tries()).toMatchObject([{ ...CLUB, player: 'first', attempts: 2 }]);
    expect(jobs.contenders(CLUB).sort((a, b) => b.score - a.score)).toMatchObject([
      { player: 'Zoë', score: 155, attempt: 1, owner: 'first' },
      { player: 'Bo', score: 22, attempt: 1, owner: null, fileName: 'bo' },
    ]);
    // The page is Bo's round, and a file's name on the table has to go on saying so.
    const again = jobs.judgeFile(CLUB, { path: golden('web-page.html'), named: true });
    expect(await jobs.addContender(CLUB, again, 'page.html')).toBe(false);

    const { packs, refusals } = jobs.listPacks();
    expect([packs, refusals]).toMatchObject([[{ name: 'Golden', levels: 2 }], []]);
    const [{ level }] = (await jobs.readPack(packs[0].id)).pack.entries;
    expect(jobs.levelBests('first')).toEqual([
      { key: levelKey('pod-chase', level), rules: 1, score: 1000 },
      { key: runKey('pod-chase', [level, level]), rules: 1, score: 2000 },
    ]);
  });
});

test('what was set aside in the data folder can be brought back', async () => {
  const { home, jobs } = copied();
  expect(jobs.deletedPacks()).toMatchObject([{ name: 'Thrown away' }]);
  const row = 'challenges/pod-chase-classic-3895267170/ea23282d499b776d-from-cy.rewind';
  await jobs.listContender(CLUB, join(home, row), true);
  expect(jobs.contenders(CLUB).map(({ player }) => player)).toContain('Cy');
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
