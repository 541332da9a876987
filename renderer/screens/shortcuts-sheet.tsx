import type { ReactNode } from 'react';
import { COMMAND_IDS, COMMANDS, MENUS } from '../../shared/commands';
import { Sheet } from '../components/sheet';
import { useOpenSession, useSettings } from '../components/use-services';
import { GAME_ENTRIES } from '../games/catalogue';
import { actionBindables, commandBindables, keyNames, type Bindable } from '../input/bindings';
import './shortcuts-sheet.css';

/** Every key: those of the game in the window, and the commands by their menus. */
export function ShortcutsSheet(): ReactNode {
  const rebound = useSettings(({ keys }) => keys);
  const view = useOpenSession()?.view;
  const entry = GAME_ENTRIES.find(({ game }) => game === view?.game.id.game);
  const commands = commandBindables(rebound);
  const inMenu = (menu: string): Bindable[] =>
    commands.filter(({ id }) => COMMAND_IDS.some((c) => c === id && COMMANDS[c].menu === menu));

  return (
    <Sheet title="Keyboard shortcuts" wide>
      <div className="shortcuts">
        {view && entry && (
          <Group title={entry.title} bindables={actionBindables(entry, rebound, [view])} />
        )}
        {MENUS.map((menu) => (
          <Group key={menu} title={menu} bindables={inMenu(menu)} />
        ))}
      </div>
      <p className="quiet">
        Holding the right mouse button runs time backwards too. Keys can be changed in Settings.
      </p>
    </Sheet>
  );
}

function Group({ title, bindables }: { title: string; bindables: readonly Bindable[] }): ReactNode {
  return (
    <div>
      <h3 className="eyebrow">{title}</h3>
      <dl>
        {bindables.map((bindable) => (
          <div key={bindable.id} className="row">
            <dt>{bindable.label}</dt>
            <dd className="last">
              {keyNames(bindable).map((name) => (
                <kbd key={name}>{name}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
