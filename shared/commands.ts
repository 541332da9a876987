import type { Settings } from './settings';
import { msg } from './text/translate';

/** The native menus, in order. */
export const MENUS = ['file', 'round', 'time', 'view', 'help'] as const;

/** What each menu is called. */
export const MENU_TITLES: Readonly<Record<(typeof MENUS)[number], string>> = {
  file: msg('File'),
  // Translators: One play of a game, from its start to its end.
  round: msg('Round'),
  time: msg('Time'),
  // Translators: A noun: the menu of screens.
  view: msg('View'),
  help: msg('Help'),
};

/** Something the player can ask of the app, from the native menu or by a key. */
interface CommandSpec {
  readonly label: string;
  readonly menu: (typeof MENUS)[number];
  /** Commands of one menu with the same group stand together, between separators. */
  readonly group: number;
  /** Electron accelerators. They go by the letter on the key, not by its position. */
  readonly keys: readonly string[];
}

const SPECS = {
  open: { label: msg('Open…'), menu: 'file', group: 1, keys: ['CmdOrCtrl+O'] },
  save: { label: msg('Save…'), menu: 'file', group: 2, keys: ['CmdOrCtrl+S'] },
  keep: { label: msg('Keep in Replays…'), menu: 'file', group: 2, keys: ['CmdOrCtrl+K'] },
  'copy-levels': { label: msg('Copy to Workshop'), menu: 'file', group: 2, keys: ['CmdOrCtrl+J'] },
  share: { label: msg('Share…'), menu: 'file', group: 3, keys: ['CmdOrCtrl+Shift+S'] },
  'export-picture': {
    label: msg('Export Picture…'),
    menu: 'file',
    group: 3,
    keys: ['CmdOrCtrl+P'],
  },
  'export-video': { label: msg('Export Video…'), menu: 'file', group: 3, keys: ['CmdOrCtrl+E'] },

  'play-pause': { label: msg('Pause / Play'), menu: 'round', group: 1, keys: ['P', 'Esc'] },
  undo: { label: msg('Undo'), menu: 'round', group: 1, keys: ['CmdOrCtrl+Z'] },
  redo: { label: msg('Redo'), menu: 'round', group: 1, keys: ['CmdOrCtrl+Shift+Z'] },
  // Translators: A verb, as on a tape deck: go back to the start of the round.
  rewind: { label: msg('Rewind'), menu: 'round', group: 1, keys: ['Home'] },
  // Translators: A verb, as on a tape deck: play on from this moment.
  record: { label: msg('Record'), menu: 'round', group: 1, keys: ['R'] },
  // Translators: A verb: start a new round.
  reset: { label: msg('Reset'), menu: 'round', group: 1, keys: ['CmdOrCtrl+N'] },
  'try-again': { label: msg('Go Back a Little and Play On'), menu: 'round', group: 2, keys: ['T'] },
  race: { label: msg('Race Your Best Round'), menu: 'round', group: 2, keys: ['G'] },
  'race-this': { label: msg('Race This Round'), menu: 'round', group: 2, keys: ['CmdOrCtrl+G'] },
  'redo-loop': { label: msg('Redo This Loop'), menu: 'round', group: 2, keys: ['U'] },
  'keep-later': { label: msg('Keep the Later Selves'), menu: 'round', group: 2, keys: ['Shift+U'] },
  hint: { label: msg('Hint'), menu: 'round', group: 3, keys: ['H'] },
  options: { label: msg('Options or Levels…'), menu: 'round', group: 3, keys: ['O'] },

  'run-backwards': {
    label: msg('Run Time Backwards'),
    menu: 'time',
    group: 1,
    keys: ['Backspace'],
  },
  hurry: { label: msg('Hurry the Loop'), menu: 'time', group: 1, keys: ['Y'] },
  'step-back': { label: msg('Step Back'), menu: 'time', group: 1, keys: [','] },
  'step-forward': { label: msg('Step Forward'), menu: 'time', group: 1, keys: ['.'] },
  'go-to-end': { label: msg('Go to the End'), menu: 'time', group: 1, keys: ['End'] },
  slower: { label: msg('Slower'), menu: 'time', group: 2, keys: ['['] },
  faster: { label: msg('Faster'), menu: 'time', group: 2, keys: [']'] },
  bookmark: { label: msg('Set or Remove Bookmark'), menu: 'time', group: 3, keys: ['B'] },
  'previous-marker': {
    label: msg('Jump to the Previous Mark'),
    menu: 'time',
    group: 3,
    keys: ['PageUp'],
  },
  'next-marker': {
    label: msg('Jump to the Next Mark'),
    menu: 'time',
    group: 3,
    keys: ['PageDown'],
  },
  'switch-branch': {
    label: msg('Switch to Another Branch'),
    menu: 'time',
    group: 3,
    keys: ['CmdOrCtrl+B'],
  },

  'show-arcade': { label: msg('Arcade'), menu: 'view', group: 1, keys: ['CmdOrCtrl+1'] },
  'show-scores': { label: msg('High Scores'), menu: 'view', group: 1, keys: ['CmdOrCtrl+2'] },
  'show-replays': { label: msg('Replays'), menu: 'view', group: 1, keys: ['CmdOrCtrl+3'] },
  'show-settings': { label: msg('Settings'), menu: 'view', group: 1, keys: ['CmdOrCtrl+4'] },
  'show-challenges': { label: msg('Challenges'), menu: 'view', group: 1, keys: ['CmdOrCtrl+5'] },
  'show-workshop': { label: msg('Workshop'), menu: 'view', group: 1, keys: ['CmdOrCtrl+6'] },
  // A Mac's F5 needs the Fn key.
  'test-level': {
    label: msg('Play Level / Back to Workshop'),
    menu: 'view',
    group: 1,
    keys: ['F5', 'CmdOrCtrl+T'],
  },
  'switch-layout': { label: msg('Switch Layout'), menu: 'view', group: 2, keys: ['CmdOrCtrl+L'] },
  'full-screen': { label: msg('Full Screen'), menu: 'view', group: 2, keys: ['F11'] },
  mute: { label: msg('Sound On / Off'), menu: 'view', group: 2, keys: ['M'] },

  legend: { label: msg('How to Play'), menu: 'help', group: 1, keys: ['F1'] },
  guide: { label: msg('Guide'), menu: 'help', group: 1, keys: ['Shift+F1'] },
  shortcuts: { label: msg('Keyboard Shortcuts'), menu: 'help', group: 1, keys: ['?'] },
} as const satisfies Record<string, CommandSpec>;

/** The name of a command. */
export type CommandId = keyof typeof SPECS;

/** Every command. The native menu, the keyboard and the sheet of shortcuts all read this table. */
export const COMMANDS: Readonly<Record<CommandId, CommandSpec>> = SPECS;

/** The commands' names, in the order of the menus. */
export const COMMAND_IDS: readonly CommandId[] = Object.keys(COMMANDS).filter(
  (id): id is CommandId => id in COMMANDS,
);

/** A command's keys, after any rebinding. */
export function commandKeys(id: CommandId, rebound: Settings['keys']): readonly string[] {
  return rebound[id] ?? COMMANDS[id].keys;
}
