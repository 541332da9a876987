import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { COMMAND_IDS, COMMANDS, MENU_TITLES, MENUS } from '../../shared/commands';
import { t } from '../../shared/text/translate';
import { Sheet } from '../components/sheet';
import { useOpenSession, useServices, useSettings } from '../components/use-services';
import { GAME_ENTRIES } from '../games/catalogue';
import { actionBindables, commandBindables, keyNames, type Bindable } from '../input/bindings';
import { padLegend } from '../input/gamepad-bindings';
import './shortcuts-sheet.css';

/** Every key: those of the game in the window, and the commands by their menus. */
export function ShortcutsSheet(): ReactNode {
  const rebound = useSettings(({ keys }) => keys);
  const jobs = useSettings(({ padJobs }) => padJobs);
  const view = useOpenSession()?.view;
  const entry = GAME_ENTRIES.find(({ game }) => game === view?.game.id.game);
  const pad = useStore(useServices().gamepadInUse);
  const commands = commandBindables(rebound);
  const inMenu = (menu: string): Bindable[] =>
    commands.filter(({ id }) => COMMAND_IDS.some((c) => c === id && COMMANDS[c].menu === menu));

  return (
    <Sheet title={t('Keyboard shortcuts')} wide>
      <div className="shortcuts">
        {view && pad && (
          <Group
            title={t('Gamepad')}
            rows={padLegend(view, jobs).map(([label, name]) => [label, [name]])}
          />
        )}
        {view && entry && (
          <Group title={t(entry.title)} rows={actionBindables(entry, rebound, [view]).map(toRow)} />
        )}
        {MENUS.map((menu) => (
          <Group key={menu} title={t(MENU_TITLES[menu])} rows={inMenu(menu).map(toRow)} />
        ))}
      </div>
      <p className="quiet">
        {t(
          'Hold the right mouse button to run time backwards. You can change the keys in Settings.',
        )}
      </p>
    </Sheet>
  );
}

type Row = readonly [label: string, controls: readonly string[]];

function toRow(bindable: Bindable): Row {
  return [bindable.label, keyNames(bindable)];
}

function Group({ title, rows }: { title: string; rows: readonly Row[] }): ReactNode {
  return (
    <div>
      <h3 className="eyebrow">{title}</h3>
      <dl>
        {rows.map(([label, controls]) => (
          <div key={label} className="row">
            <dt>{label}</dt>
            <dd className="last">
              {controls.map((name) => (
                <kbd key={name}>{name}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
