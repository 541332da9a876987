import { COMMAND_IDS, commandKeys, COMMANDS, type CommandId } from '../../shared/commands';
import type { Settings } from '../../shared/settings';
import { t } from '../../shared/text/translate';
import { GAME_ENTRIES, type GameEntry } from '../games/catalogue';
import type { GameView, KeyBinding } from '../games/game-view';
import { acceleratorsOf, shortcutOf, type KeyPress } from './accelerator';
import { nameOfAccelerator, nameOfCode } from './key-names';

type Rebound = Settings['keys'];

// These work the window itself, so that no rebinding can lock a keyboard user out.
const RESERVED_KEYS = ['Tab', 'Enter'];

const NUMBER_PAD: Readonly<Record<string, string>> = {
  Numpad4: 'ArrowLeft',
  Numpad6: 'ArrowRight',
  Numpad8: 'ArrowUp',
  Numpad2: 'ArrowDown',
  NumpadEnter: 'Enter',
};

/** Something that has keys: a command, which goes by letter, or a game's action, by position. */
export interface Bindable {
  /** Its name in the settings. */
  readonly id: string;
  readonly label: string;
  /** Null for a command. */
  readonly entry: GameEntry | null;
  readonly keys: readonly string[];
}

/** The action of a mode that a key position fires. The number pad stands in for the arrows and Enter. */
export function actionAt(view: GameView, code: string, rebound: Rebound): string | undefined {
  const at = (key = ''): string | undefined =>
    Object.keys(view.keys).find((action) => actionCodes(view, action, rebound).includes(key));
  return at(code) ?? at(NUMBER_PAD[code]);
}

/** The command that a key press asks for. */
export function commandAt(event: KeyPress, rebound: Rebound): CommandId | undefined {
  // A key that the player chose wins over the default of a command that was added since.
  const ids = COMMAND_IDS.toSorted((a, b) => Number(b in rebound) - Number(a in rebound));
  return acceleratorsOf(event)
    .flatMap((key) => ids.filter((id) => commandKeys(id, rebound).includes(key)))
    .at(0);
}

/** A command's first key, as people read it. */
export function commandKeyName(id: CommandId, rebound: Rebound): string {
  return nameOfAccelerator(commandKeys(id, rebound)[0] ?? '');
}

/** An action's first key, as people read it. */
export function actionKeyName(view: GameView, action: string, rebound: Rebound): string {
  return nameOfCode(actionCodes(view, action, rebound)[0] ?? '');
}

/** The commands, with their keys. */
export function commandBindables(rebound: Rebound): Bindable[] {
  return COMMAND_IDS.map((id) => {
    const label = t(COMMANDS[id].label).replace('…', '');
    return { id, label, entry: null, keys: commandKeys(id, rebound) };
  });
}

/** The actions of some of a game's modes, with their keys. Modes share their game's keys. */
export function actionBindables(
  entry: GameEntry,
  rebound: Rebound,
  modes: readonly GameView[] = entry.allModes,
): Bindable[] {
  const bindings = new Map<string, KeyBinding>(modes.flatMap(({ keys }) => Object.entries(keys)));
  return Array.from(bindings, ([action, { label, codes }]) => {
    const id = `${entry.game}/${action}`;
    return { id, label: t(label), entry, keys: rebound[id] ?? codes };
  });
}

/** A bindable's keys, as people read them. */
export function keyNames({ entry, keys }: Bindable): string[] {
  return keys.map(entry ? nameOfCode : nameOfAccelerator);
}

/** The key that a press would give a bindable. */
export function keyFor({ entry }: Bindable, event: KeyPress): string {
  return entry ? event.code : shortcutOf(event);
}

/** Why a key press cannot be given to a bindable, or null if it can. */
export function conflictOf(target: Bindable, event: KeyPress, rebound: Rebound): string | null {
  const bare = { ...pressOf(event), ctrlKey: false, metaKey: false, altKey: false };
  const press = target.entry ? bare : event;
  const [name = ''] = keyNames({ ...target, keys: [keyFor(target, press)] });
  if (RESERVED_KEYS.includes(event.key))
    return t('{name} is for moving around the window. Press another key.', { name });

  const modified = press.ctrlKey || press.metaKey || press.altKey;
  const entries = target.entry ? [target.entry] : modified ? [] : GAME_ENTRIES;
  const taken = [
    ...commandBindables(rebound),
    ...entries.flatMap((entry) => actionBindables(entry, rebound)),
  ].find((other) => other.id !== target.id && other.keys.includes(keyFor(other, press)));
  if (!taken) return null;
  const values = { name, action: taken.label };
  return taken.entry
    ? t(
        '{name} is already the key for “{action}” in {game}. Change that first, or press another key.',
        { ...values, game: t(taken.entry.title) },
      )
    : t(
        '{name} is already the key for “{action}”. Change that first, or press another key.',
        values,
      );
}

function actionCodes(view: GameView, action: string, rebound: Rebound): readonly string[] {
  return rebound[`${view.game.id.game}/${action}`] ?? view.keys[action]?.codes ?? [];
}

function pressOf({ key, code, shiftKey }: KeyPress): Pick<KeyPress, 'key' | 'code' | 'shiftKey'> {
  return { key, code, shiftKey };
}
