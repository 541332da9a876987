import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Session } from '../../../renderer/session/session';
import { level } from '../../../shared/games/breakout/level';
import { levelKey, runKey } from '../../../shared/levels/level-key';
import { entryOf } from '../../../shared/levels/pack';
import { writePack } from '../../../shared/levels/write-pack';
import { scratchFolder } from '../../e2e/harness/scratch-folder';
import { lbreakoutLevel, packWith, playClear, wall } from '../../shared/levels/level-files';
import { entriesOf } from '../on-disk';
import { inWorkshop } from './in-workshop';

const walls = (...names) => names.map((name) => entryOf(level(name, 'rrrrr')));

// The pod flies to (8, 4) and on to (10, 2): W catches it, and so does E S S.
const ONE_POD = {
  name: 'One',
  author: '',
  idea: '',
  start: { x: 9, y: 4 },
  pods: [{ x: 7, y: 5, direction: 'SE' }],
};

async function withPack(game, entries, editing = false) {
  const app = await inWorkshop();
  await app.edits.add(null, game, entries, editing);
  return app;
}

function fileWith(text, name = 'Theirs.rewindpack', folder = scratchFolder()) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

describe('editing packs', () => {
  test('an edit made in another program is taken up, or else copied before it is written over', async () => {
    const app = await withPack('breakout', walls('A'));
    await app.settle();
    const folder = join(app.home, 'packs');
    const [name] = readdirSync(folder);
    const editOutside = (levelName) =>
      fileWith(writePack({ ...app.history.pack, entries: walls(levelName) }), name, folder);
    editOutside('B');
    await app.packs.refresh();
    expect(app.names()).toEqual(['B']);
    app.edits.duplicate();
    await app.settle();
    expect(readdirSync(folder)).toEqual([name]);

    editOutside('C');
    app.edits.duplicate();
    await app.settle();
    expect(readFileSync(join(folder, name.replace('.', '.old.')), 'utf8')).toContain('name="C"');
  });

  test('every edit is undone and redone in order, and the disk follows', async () => {
    const app = await withPack('breakout', walls('A', 'B', 'C'));
    const { edits, history } = app;
    const steps = [
      () => edits.move(2),
      () => edits.duplicate(),
      () => edits.setLevel({ ...history.entry.level, name: 'D' }),
      () => edits.rename('Four'),
      () => edits.deleteLevel(),
      () => edits.deletePack(),
    ];
    const { packId } = history.place;
    async function onDisk() {
      await app.settle();
      if ((await app.storage.packs.list()).packs.length === 0) return null;
      const { name, entries } = (await app.storage.packs.read(packId)).pack;
      return `${name}: ${entries.map((entry) => entry.level.name).join('')}`;
    }
    const seen = [await onDisk()];
    for (const step of steps) {
      step();
      seen.push(await onDisk());
    }
    const mine = 'My Breakout levels';
    expect(seen).toEqual([
      `${mine}: ABC`,
      `${mine}: BCA`,
      `${mine}: BCAA`,
      `${mine}: BCAD`,
      'Four: BCAD',
      'Four: BCA',
      null,
    ]);
    for (const state of seen.toReversed().slice(1)) {
      history.undo();
      expect(await onDisk()).toBe(state);
    }
    for (const state of seen.slice(1)) {
      history.redo();
      expect(await onDisk()).toBe(state);
    }
  });

  test('typing a name is one step, and a burst of edits is written once', async () => {
    const app = await withPack('breakout', walls('A'));
    await app.settle();
    for (const name of ['S', 'Su', 'Sun'])
      app.edits.setLevel({ ...app.history.entry.level, name }, 'name');
    await app.settle();
    expect(app.platform.sent('packs:save').map(([, pack]) => pack.entries[0].level.name)).toEqual([
      'A',
      'Sun',
    ]);
    app.history.undo();
    expect(app.names()).toEqual(['A']);
    await app.settle();
  });

  test('a save that fails is tried again, and then writes the pack as it is by now', async () => {
    const app = await withPack('breakout', walls('A'));
    await app.settle();
    app.platform.failures.set('packs:save', 'The disk is full.');
    app.edits.duplicate();
    await app.settle();
    app.platform.failures.clear();
    await app.pass(5000);
    await app.settle();
    expect((await inWorkshop(app.home)).names()).toEqual(['A', 'A']);
  });

  test('the offer to undo a deletion goes once something else has been done', async () => {
    const app = await withPack('breakout', walls('A', 'B'));
    app.edits.deleteLevel();
    expect(app.messages()).toMatchObject([{ text: 'Deleted “A”.' }]);
    app.edits.duplicate();
    expect(app.messages()).toEqual([]);
    await app.settle();
  });

  test('a deleted pack can be brought back after a restart', async () => {
    const first = await withPack('breakout', walls('A', 'B'));
    await first.settle();
    first.edits.deletePack();
    await first.settle();

    const app = await inWorkshop(first.home);
    expect(app.packs.shelf).toEqual([]);
    const [deleted] = await app.storage.packs.deleted();
    expect(deleted).toMatchObject({ name: 'My Breakout levels', levels: 2 });
    await app.edits.bringBack(deleted.id);
    await app.settle();
    expect((await inWorkshop(app.home)).names()).toEqual(['A', 'B']);
    expect(readdirSync(join(app.home, 'packs', 'deleted'))).toEqual([]);
  });

  test('a built-in level is never changed: editing it makes a copy', async () => {
    const app = await inWorkshop();
    app.history.go({ packId: 'built-in:breakout', index: 1 });
    const { entry, pack } = app.history;
    app.edits.deleteLevel();
    app.edits.move(0);
    expect(app.history.pack).toBe(pack);
    await app.edits.edit();
    await app.settle();
    expect(app.history.pack).toEqual({
      kind: 'breakout',
      name: 'My Breakout levels',
      entries: [entry],
    });
  });

  test('the levels of the round in the window are copied with their credit', async () => {
    const app = await withPack('pod-chase', [entryOf({ ...ONE_POD, author: 'Zoë' })]);
    await app.play();
    app.edits.deletePack();
    app.workshop.ask({ kind: 'copy', line: app.host.current.machine.round.line });
    await expect.poll(() => app.history.entry?.level).toMatchObject({ name: 'One', author: 'Zoë' });
    await app.settle();
  });
});

describe('proofs and bests', () => {
  test('a clear proves its level until an edit changes how that plays', async () => {
    const app = await withPack('pod-chase', [entryOf(ONE_POD)], true);
    await app.play('W');
    const { edits, history } = app;
    expect(app.workshop.proof.getState().line).toBe(app.host.current.machine.round.line);
    edits.setLevel({ ...ONE_POD, name: 'Renamed' });
    expect(history.entry.clear).not.toBeNull();
    edits.setLevel({ ...ONE_POD, start: { x: 0, y: 0 } });
    expect(history.entry.clear).toBeNull();
    history.undo();
    await app.settle();
    expect((await inWorkshop(app.home)).history.entry.clear).toEqual(history.entry.clear);
  });

  test('a clear proves every copy of its level, whichever level is selected by then', async () => {
    const moved = { ...ONE_POD, start: { x: 0, y: 0 } };
    const app = await withPack('pod-chase', [entryOf(ONE_POD), entryOf(moved)]);
    await app.player.play();
    await app.edits.add(null, 'pod-chase', [entryOf(moved), entryOf(ONE_POD)], false);
    await app.tap('W');
    const proven = () => app.packs.opened.map(([, pack]) => pack.entries.map((e) => !!e.clear));
    await expect.poll(proven).toEqual([
      [true, false],
      [false, true],
    ]);
    await app.settle();
  });

  test('a round that was slowed proves nothing, and sets no best', async () => {
    const app = await withPack('pod-chase', [entryOf(ONE_POD)], true);
    await app.player.play();
    const slowed = { ...app.host.current.machine.round, slowed: true };
    app.host.enter(new Session(slowed, 'continued', app.settings));
    await app.tap('W');
    await app.settle();
    expect(app.host.current.finished).toBe(true);
    expect([app.workshop.cleared.getState(), entriesOf(app, 'bests')]).toEqual([null, {}]);
  });

  test('a run of levels has a best of its own, and proves none of them', async () => {
    const app = await withPack('pod-chase', [entryOf(ONE_POD), entryOf(ONE_POD)]);
    app.player.playOn();
    await app.tap('W', 'W', 'W');
    await app.settle();
    expect(entriesOf(app, 'bests')).toEqual({
      [`pod-chase/custom#${runKey('pod-chase', [ONE_POD, ONE_POD])}`]: 2000,
    });
    expect(runKey('pod-chase', [ONE_POD, ONE_POD])).not.toBe(levelKey('pod-chase', ONE_POD));
    expect(app.history.entry.clear).toBeNull();
  });

  test('only a better test by the same player replaces a proof', async () => {
    const app = await withPack('pod-chase', [entryOf(ONE_POD)], true);
    const proofAfter = (...moves) =>
      app.play(...moves).then(() => playClear('pod-chase', app.history.entry).status.score);
    expect(await proofAfter('E', 'S', 'S')).toBe(333);
    expect(await proofAfter('W')).toBe(1000);
    expect(await proofAfter('E', 'S', 'S')).toBe(1000);
  });

  test('a friend’s clear is their own best, and leaves the author’s proof', async () => {
    const app = await withPack('pod-chase', [entryOf(ONE_POD)], true);
    app.settings.change({ name: 'Zoë' });
    await app.play('E', 'S', 'S');
    const { clear } = app.history.entry;
    expect(clear.player).toBe('Zoë');

    await app.players.add('Sam');
    await app.play('W');
    expect(app.history.entry.clear).toBe(clear);
    expect(Object.values(entriesOf(app, 'bests'))).toEqual([1000]);
    expect(Object.values(entriesOf(app, 'bests', 'first'))).toEqual([333]);
  });

  test('a stored round that does not clear its level is no proof, and a real one replaces it', async () => {
    const xml =
      '<level name="One"><start x="9" y="4"/><pod x="7" y="5" direction="SE"/><clear rules="1" seed="1" player="Liar"><span>N</span></clear></level>';
    const app = await inWorkshop();
    await app.open(fileWith(packWith('pod-chase', xml)));
    expect(app.history.entry.clear.player).toBe('Liar');
    await app.play('W');
    expect(app.workshop.sent.getState().toBeat).toBeNull();
    expect(app.history.entry.clear.player).toBe('');
  });
});

describe('importing', () => {
  test('a folder’s sets come in as one step, and its other files and folders are named', async () => {
    const folder = scratchFolder();
    fileWith(lbreakoutLevel({ title: 'One', bricks: ['ddd'], bonus: ['&'] }), 'First', folder);
    fileWith(lbreakoutLevel({ title: 'Two', bricks: ['eee'] }), 'Second', folder);
    fileWith('Dear diary', 'notes.txt', folder);
    mkdirSync(join(folder, 'More'));
    const app = await inWorkshop();
    await app.open(folder);
    expect(
      (await app.storage.packs.list()).packs.map(({ name, levels }) => `${name} ${levels}`).sort(),
    ).toEqual(['First 1', 'Second 1']);
    expect(app.history.entry).toMatchObject({
      level: { author: 'Zoë' },
      notes: [expect.stringContaining('left out')],
    });
    expect(app.importer.report.getState().refusals).toEqual([
      'More is a folder inside that one. Import it by itself.',
      expect.stringMatching(/^notes\.txt/),
    ]);
    app.history.undo();
    await app.settle();
    expect((await app.storage.packs.list()).packs).toEqual([]);
  });

  test('a pack that is opened again is found, even after a restart, unless it has changed', async () => {
    const first = await inWorkshop();
    const file = fileWith(packWith('breakout', wall('A', 'rrrrr')));
    await first.open(file);
    const app = await inWorkshop(first.home);
    await app.open(file);
    expect(app.messages()).toMatchObject([{ text: '“Mine” was already in your Workshop.' }]);
    await app.open(fileWith(packWith('breakout', wall('A', 'rr.rr'))));
    expect(app.packs.shelf.map(({ name }) => name)).toEqual(['Mine', 'Mine 2']);
  });

  test('a friend’s “My Breakout levels” is not taken for the player’s own', async () => {
    const name = 'My Breakout levels';
    const file = fileWith(writePack({ kind: 'breakout', name, entries: walls('Theirs') }));
    const app = await inWorkshop();
    await app.open(file);
    await app.open(file);
    expect(app.packs.shelf).toMatchObject([{ name: `${name} (received)` }]);
    expect(app.edits.ownPackFor('breakout')).toBeNull();
  });
});

describe('the folder of packs', () => {
  function homeWith(files) {
    const home = scratchFolder();
    mkdirSync(join(home, 'packs'));
    for (const [name, text] of Object.entries(files)) fileWith(text, name, join(home, 'packs'));
    return home;
  }

  test('lists packs whatever they are named, and reads only the one that is shown', async () => {
    const name = '<level a="1"> & co';
    const app = await inWorkshop(
      homeWith({
        'a.rewindpack': writePack({ kind: 'breakout', name, entries: walls(name, name) }),
        'b.rewindpack': writePack({ kind: 'boxball', name: 'Empty', entries: [] }),
        'c.rewindpack': packWith('breakout', wall('Typed', 'rrrrr')),
        'd.rewindpack': '<pack',
      }),
    );
    expect(app.packs.shelf.map((pack) => [pack.name, pack.kind, pack.levels])).toEqual([
      [name, 'breakout', 2],
      ['Empty', 'boxball', 0],
      ['Mine', 'breakout', 1],
    ]);
    expect(app.platform.sent('packs:read')).toHaveLength(1);
    expect(app.messages()).toMatchObject([{ text: expect.stringContaining('d.rewindpack') }]);
  });

  test('takes in a pack that was put there under an ordinary file name', async () => {
    const text = (name) => writePack({ kind: 'breakout', name, entries: walls(name) });
    const home = homeWith({
      'Zoë’s levels (1).rewindpack': text('A'),
      '迷路.REWINDPACK': text('B'),
      '._Zoë’s levels (1).rewindpack': 'What macOS adds on a USB stick',
    });
    const app = await inWorkshop(home);
    expect(app.messages()).toEqual([]);
    app.history.go({ packId: app.packs.shelf[0].id });
    await app.settle();
    app.edits.duplicate();
    await app.settle();
    expect((await inWorkshop(home)).packs.shelf).toMatchObject([
      { name: 'A', levels: 2 },
      { name: 'B', levels: 1 },
    ]);
  });

  test('a pack with a bad level is copied before an edit can lose that level', async () => {
    const text = packWith('breakout', wall('Good', 'rrrrr'), wall('Bad', 'rrZrr'));
    const app = await inWorkshop(homeWith({ 'a.rewindpack': text }));
    app.edits.duplicate();
    await app.settle();
    expect(readdirSync(join(app.home, 'packs'))).toEqual(['a.old.rewindpack', 'a.rewindpack']);
    expect(readFileSync(join(app.home, 'packs', 'a.old.rewindpack'), 'utf8')).toBe(text);
    expect((await app.storage.packs.list()).packs).toHaveLength(1);
  });
});
