import type { Settings } from './settings';

/** The native menus, in order. */
export const MENUS = ['File', 'Round', 'Time', 'View', 'Help'] as const;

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
  open: { label: 'Open…', menu: 'File', group: 1, keys: ['CmdOrCtrl+O'] },
  save: { label: 'Save…', menu: 'File', group: 2, keys: ['CmdOrCtrl+S'] },
  keep: { label: 'Keep in Replays…', menu: 'File', group: 2, keys: ['CmdOrCtrl+K'] },
  'copy-levels': { label: 'Copy to Workshop', menu: 'File', group: 2, keys: ['CmdOrCtrl+J'] },
  share: { label: 'Share…', menu: 'File', group: 3, keys: ['CmdOrCtrl+Shift+S'] },
  'export-picture': { label: 'Export Picture…', menu: 'File', group: 3, keys: ['CmdOrCtrl+P'] },
  'export-video': { label: 'Export Video…', menu: 'File', group: 3, keys: ['CmdOrCtrl+E'] },

  'play-pause': { label: 'Pause / Play', menu: 'Round', group: 1, keys: ['P', 'Esc'] },
  undo: { label: 'Undo', menu: 'Round', group: 1, keys: ['CmdOrCtrl+Z'] },
  redo: { label: 'Redo', menu: 'Round', group: 1, keys: ['CmdOrCtrl+Shift+Z'] },
  rewind: { label: 'Rewind', menu: 'Round', group: 1, keys: ['Home'] },
  record: { label: 'Record', menu: 'Round', group: 1, keys: ['R'] },
  reset: { label: 'Reset', menu: 'Round', group: 1, keys: ['CmdOrCtrl+N'] },
  'try-again': { label: 'Go Back a Little and Play On', menu: 'Round', group: 2, keys: ['T'] },
  race: { label: 'Race Your Best Round', menu: 'Round', group: 2, keys: ['G'] },
  'race-this': { label: 'Race This Round', menu: 'Round', group: 2, keys: ['CmdOrCtrl+G'] },
  'redo-loop': { label: 'Redo This Loop', menu: 'Round', group: 2, keys: ['U'] },
  'keep-later': { label: 'Keep the Later Selves', menu: 'Round', group: 2, keys: ['Shift+U'] },
  hint: { label: 'Hint', menu: 'Round', group: 3, keys: ['H'] },
  options: { label: 'Options or Levels…', menu: 'Round', group: 3, keys: ['O'] },

  'run-backwards': { label: 'Run Time Backwards', menu: 'Time', group: 1, keys: ['Backspace'] },
  hurry: { label: 'Hurry the Loop', menu: 'Time', group: 1, keys: ['Y'] },
  'step-back': { label: 'Step Back', menu: 'Time', group: 1, keys: [','] },
  'step-forward': { label: 'Step Forward', menu: 'Time', group: 1, keys: ['.'] },
  'go-to-end': { label: 'Go to the End', menu: 'Time', group: 1, keys: ['End'] },
  slower: { label: 'Slower', menu: 'Time', group: 2, keys: ['['] },
  faster: { label: 'Faster', menu: 'Time', group: 2, keys: [']'] },
  bookmark: { label: 'Set or Remove Bookmark', menu: 'Time', group: 3, keys: ['B'] },
  'previous-marker': {
    label: 'Jump to the Previous Mark',
    menu: 'Time',
    group: 3,
    keys: ['PageUp'],
  },
  'next-marker': { label: 'Jump to the Next Mark', menu: 'Time', group: 3, keys: ['PageDown'] },
  'switch-branch': {
    label: 'Switch to Another Branch',
    menu: 'Time',
    group: 3,
    keys: ['CmdOrCtrl+B'],
  },

  'show-arcade': { label: 'Arcade', menu: 'View', group: 1, keys: ['CmdOrCtrl+1'] },
  'show-scores': { label: 'High Scores', menu: 'View', group: 1, keys: ['CmdOrCtrl+2'] },
  'show-replays': { label: 'Replays', menu: 'View', group: 1, keys: ['CmdOrCtrl+3'] },
  'show-settings': { label: 'Settings', menu: 'View', group: 1, keys: ['CmdOrCtrl+4'] },
  'show-challenges': { label: 'Challenges', menu: 'View', group: 1, keys: ['CmdOrCtrl+5'] },
  'show-workshop': { label: 'Workshop', menu: 'View', group: 1, keys: ['CmdOrCtrl+6'] },
  // A Mac's F5 needs the Fn key.
  'test-level': {
    label: 'Play Level / Back to Workshop',
    menu: 'View',
    group: 1,
    keys: ['F5', 'CmdOrCtrl+T'],
  },
  'switch-layout': { label: 'Switch Layout', menu: 'View', group: 2, keys: ['CmdOrCtrl+L'] },
  'full-screen': { label: 'Full Screen', menu: 'View', group: 2, keys: ['F11'] },
  mute: { label: 'Sound On / Off', menu: 'View', group: 2, keys: ['M'] },

  legend: { label: 'How to Play', menu: 'Help', group: 1, keys: ['F1'] },
  guide: { label: 'Guide', menu: 'Help', group: 1, keys: ['Shift+F1'] },
  shortcuts: { label: 'Keyboard Shortcuts', menu: 'Help', group: 1, keys: ['?'] },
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
