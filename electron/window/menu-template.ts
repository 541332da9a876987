import { basename, dirname } from 'node:path';
import type { MenuItemConstructorOptions as Item } from 'electron';
import {
  COMMAND_IDS,
  commandKeys,
  COMMANDS,
  MENU_TITLES,
  MENUS,
  type CommandId,
} from '../../shared/commands';
import type { Settings } from '../../shared/settings';
import { printable } from '../../shared/text/printable';
import { t } from '../../shared/text/translate';

/** Everything that the native menu shows. */
export interface MenuState {
  readonly isMac: boolean;
  readonly keys: Settings['keys'];
  readonly enabled: readonly CommandId[];
  readonly recentFiles: readonly string[];
}

/** What its items do. */
export interface MenuActions {
  readonly command: (id: CommandId) => void;
  readonly open: (path: string) => void;
  /** Any of the menus has opened. */
  readonly opened: () => void;
  readonly clearRecent: () => void;
  readonly quit: () => void;
}

const SEPARATOR: Item = { type: 'separator' };
const CLOSE: Item = { role: 'close' };

// A player can bind keys, such as É, for which Electron has no accelerator.
const ACCELERATOR =
  /^((CmdOrCtrl|Ctrl|Alt|Shift)\+)*([!-*,-~]|F\d\d?|Plus|Space|Tab|Backspace|Delete|Insert|Enter|Up|Down|Left|Right|Home|End|PageUp|PageDown|Esc)$/;

/** The native menu: every command with its key, and what each platform expects around them. */
export function menuTemplate(state: MenuState, actions: MenuActions): Item[] {
  const quit: Item = { label: t('Quit'), accelerator: 'CmdOrCtrl+Q', click: actions.quit };
  const menus = MENUS.flatMap((menu): Item[] => {
    const ids = COMMAND_IDS.filter((id) => COMMANDS[id].menu === menu);
    const items = commandItems(ids, state, actions);
    const label = `&${t(MENU_TITLES[menu])}`;
    if (menu === 'file') {
      const file: Item = { label, submenu: [...items, SEPARATOR, state.isMac ? CLOSE : quit] };
      // On macOS, copy and paste work in text fields only through the Edit menu.
      return state.isMac ? [file, { role: 'editMenu' }] : [file];
    }
    if (menu !== 'help') return [{ label, submenu: items }];
    if (state.isMac) return [{ role: 'windowMenu' }, { role: 'help', submenu: items }];
    return [
      { label, submenu: [...items, SEPARATOR, { role: 'about', label: t('About Rewind Arcade') }] },
    ];
  });
  return state.isMac ? [{ role: 'appMenu' }, ...menus] : menus;
}

function commandItems(ids: readonly CommandId[], state: MenuState, actions: MenuActions): Item[] {
  return ids.flatMap((id, index) => {
    const previous = ids[index - 1];
    const startsGroup = previous !== undefined && COMMANDS[previous].group !== COMMANDS[id].group;
    return [
      ...(startsGroup ? [SEPARATOR] : []),
      commandItem(id, state, actions),
      ...(id === 'open' ? [recentMenu(state.recentFiles, actions)] : []),
    ];
  });
}

// The page handles every key, so the menu only shows them. macOS registers them regardless, and fires
// those that the page let pass: there a bare key is not shown, or it would work under a sheet.
function commandItem(id: CommandId, state: MenuState, actions: MenuActions): Item {
  const { keys, enabled, isMac } = state;
  const shown = (key: string): boolean =>
    ACCELERATOR.test(key) && (!isMac || key.startsWith('Cmd'));
  return {
    id,
    label: t(COMMANDS[id].label),
    enabled: enabled.includes(id),
    accelerator: commandKeys(id, keys).find(shown),
    registerAccelerator: false,
    click: () => actions.command(id),
  };
}

function recentMenu(paths: readonly string[], actions: MenuActions): Item {
  const files = paths.map((path): Item => {
    const name = basename(path);
    const hasNamesake = paths.some((other) => other !== path && basename(other) === name);
    const label = hasNamesake ? `${name} (${dirname(path)})` : name;
    // A single & would mark a mnemonic.
    return { label: printable(label).replaceAll('&', '&&'), click: () => actions.open(path) };
  });
  return {
    id: 'open-recent',
    label: t('Open Recent'),
    enabled: files.length > 0,
    submenu: [...files, SEPARATOR, { label: t('Clear This List'), click: actions.clearRecent }],
  };
}
