import { expect, test } from 'vitest';
import { GAME_ENTRIES } from '../../../renderer/games/catalogue';
import { shortcutOf } from '../../../renderer/input/accelerator';
import {
  actionAt,
  actionBindables,
  commandAt,
  commandBindables,
  conflictOf,
} from '../../../renderer/input/bindings';
import { commandKeys, COMMAND_IDS } from '../../../shared/commands';

const press = (key, code, held = {}) => ({
  key,
  code,
  ctrlKey: false,
  metaKey: false,
  altKey: false,
  shiftKey: false,
  ...held,
});
const podChase = GAME_ENTRIES.find(({ game }) => game === 'pod-chase');
const command = (name) => commandBindables({}).find(({ id }) => id === name);

test.each([
  ['Ctrl+Z on AZERTY', press('z', 'KeyW', { ctrlKey: true }), 'undo'],
  ['Ctrl+Shift+Z', press('Z', 'KeyZ', { ctrlKey: true, shiftKey: true }), 'redo'],
  ['Ctrl+Shift+Z in Thai', press('(', 'KeyZ', { ctrlKey: true, shiftKey: true }), 'redo'],
  ['Ctrl+Shift+Z in Arabic', press('~', 'KeyZ', { ctrlKey: true, shiftKey: true }), 'redo'],
  ['Ctrl+Shift+W on AZERTY', press('W', 'KeyZ', { ctrlKey: true, shiftKey: true }), undefined],
  ['Ctrl+1 on AZERTY', press('&', 'Digit1', { ctrlKey: true }), 'show-arcade'],
  ['Ctrl+S on a Russian keyboard', press('ы', 'KeyS', { ctrlKey: true }), 'save'],
  ['Ctrl+Z on an Indian keyboard', press('\u0946', 'KeyZ', { ctrlKey: true }), 'undo'],
  ['[ on a Russian keyboard', press('х', 'BracketLeft'), 'slower'],
  [', on a Russian keyboard', press('б', 'Comma'), 'step-back'],
  ['B on an Arabic keyboard', press('لا', 'KeyB'), 'bookmark'],
  ['] on a dead key', press('Dead', 'BracketRight'), 'faster'],
  ['Ctrl+; on Dvorak', press(';', 'KeyZ', { ctrlKey: true }), undefined],
  ['[ typed with AltGr', press('[', 'Digit5', { ctrlKey: true, altKey: true }), 'slower'],
  ['? typed with Shift', press('?', 'Slash', { shiftKey: true }), 'shortcuts'],
  ['P with Caps Lock on', press('P', 'KeyP'), 'play-pause'],
  ['Alt+P', press('p', 'KeyP', { altKey: true }), undefined],
])('shortcuts go by letter: %s', (_, event, id) => {
  expect(commandAt(event, {})).toBe(id);
});

test('the Workshop’s own shortcuts work on a layout with no Latin letters', () => {
  expect(shortcutOf(press('в', 'KeyD', { ctrlKey: true }))).toBe('CmdOrCtrl+D');
  expect(shortcutOf(press('a', 'KeyQ', { ctrlKey: true }))).toBe('CmdOrCtrl+A');
});

test('movement goes by position, and a rebound key replaces the defaults', () => {
  const [view] = podChase.modes;
  const rebound = { 'pod-chase/N': ['KeyI'] };
  expect(actionAt(view, 'KeyW', {})).toBe('N');
  expect([actionAt(view, 'KeyI', rebound), actionAt(view, 'KeyW', rebound)]).toEqual([
    'N',
    undefined,
  ]);
});

test('the number pad does what the arrows do, unless its key has a use of its own', () => {
  const [view] = podChase.modes;
  const pad = ['Numpad8', 'Numpad6', 'Numpad2', 'Numpad4', 'Numpad7'];
  expect(pad.map((code) => actionAt(view, code, {}))).toEqual(['N', 'E', 'S', 'W', undefined]);
  expect(actionAt(view, 'Numpad8', { 'pod-chase/S': ['Numpad8'] })).toBe('S');
});

test('no two commands share a default key, nor does a command with any action', () => {
  const keys = COMMAND_IDS.flatMap((id) => commandKeys(id, {}));
  expect(new Set(keys).size).toBe(keys.length);
  const codes = GAME_ENTRIES.flatMap((entry) => actionBindables(entry, {})).flatMap((b) => b.keys);
  const letters = codes.map((code) => code.replace(/^(Key|Digit)/, ''));
  expect(letters.filter((letter) => keys.includes(letter))).toEqual([]);
});

test('a conflict names the key and what it already does', () => {
  const [north] = actionBindables(podChase, {});
  expect(conflictOf(north, press('r', 'KeyR'), {})).toMatch(/^R is already the key for “Record”\./);
  expect(conflictOf(command('mute'), press('a', 'KeyA'), {})).toMatch(
    /^A is already .* in Breakout\./,
  );
  expect(conflictOf(north, press('Tab', 'Tab'), {})).toBe(
    'Tab is for moving around the window. Press another key.',
  );
  expect(conflictOf(command('mute'), press('a', 'KeyA', { ctrlKey: true }), {})).toBeNull();
  expect(conflictOf(north, press('r', 'KeyR'), { record: ['Y'] })).toBeNull();
});

test("a key that the player chose wins over another command's default", () => {
  expect(commandAt(press('u', 'KeyU'), {})).toBe('redo-loop');
  expect(commandAt(press('u', 'KeyU'), { bookmark: ['U'] })).toBe('bookmark');
});
