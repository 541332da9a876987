import { expect, test } from 'vitest';
import { menuTemplate } from '../../../electron/window/menu-template';
import { COMMAND_IDS, COMMANDS } from '../../../shared/commands';

function build(state = {}) {
  const done = [];
  const menus = menuTemplate(
    { isMac: false, keys: {}, enabled: COMMAND_IDS, recentFiles: [], ...state },
    { command: (id) => done.push(id), open: (path) => done.push(path) },
  );
  const item = (id) => menus.flatMap((menu) => menu.submenu ?? []).find((one) => one.id === id);
  return { menus, item, done };
}

test('every command shows its key, unregistered', () => {
  const { item } = build();
  for (const id of COMMAND_IDS) {
    expect(item(id)).toMatchObject({
      accelerator: COMMANDS[id].keys[0],
      registerAccelerator: false,
    });
  }
});

test('macOS, which registers every key that it shows, is given none without Cmd', () => {
  const { item } = build({ isMac: true });
  expect([item('save').accelerator, item('record').accelerator]).toEqual([
    'CmdOrCtrl+S',
    undefined,
  ]);
});

test('a rebound key is shown, unless Electron has no name for it', () => {
  const { item } = build({ keys: { undo: ['É', 'Shift+U'], redo: ['É'], mute: [] } });
  const shown = ['undo', 'redo', 'mute'].map((id) => item(id).accelerator);
  expect(shown).toEqual(['Shift+U', undefined, undefined]);
});

test('a choice sends its command, by mouse or by keyboard', () => {
  const { item, done } = build();
  item('undo').click(null, null, {});
  item('redo').click(null, null, { triggeredByAccelerator: true });
  expect(done).toEqual(['undo', 'redo']);
});

test('recent files show their names as text, and namesakes their folders', () => {
  const { item, done } = build({ recentFiles: ['/a/R&D.rewind', '/a/x.rewind', '/b/x.rewind'] });
  const files = item('open-recent').submenu.slice(0, 3);
  expect(files.map(({ label }) => label)).toEqual([
    'R&&D.rewind',
    'x.rewind (/a)',
    'x.rewind (/b)',
  ]);
  files[2].click();
  expect(done).toEqual(['/b/x.rewind']);
});
