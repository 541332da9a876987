import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { t } from '../../../shared/text/translate';
import { useServices, useSettings } from '../../components/use-services';
import type { GameEntry } from '../../games/catalogue';
import {
  actionBindables,
  commandBindables,
  conflictOf,
  keyFor,
  keyNames,
  type Bindable,
} from '../../input/bindings';

const MODIFIERS = /^(Shift|Control|Alt|AltGraph|Meta|Dead)$/;

/** The keys of a game, or with no game those of the commands. Any of them can be changed. */
export function KeySettings({ entry }: { readonly entry: GameEntry | undefined }): ReactNode {
  const rebound = useSettings(({ keys }) => keys);
  const bindables = entry ? actionBindables(entry, rebound) : commandBindables(rebound);
  return (
    <>
      <p className="about quiet">{t('Choose a key, then press the one that you want instead.')}</p>
      <ul>
        {bindables.map((bindable) => (
          <Binding key={bindable.id} bindable={bindable} />
        ))}
      </ul>
    </>
  );
}

function Binding({ bindable }: { readonly bindable: Bindable }): ReactNode {
  const { settings } = useServices();
  const [slot, setSlot] = useState<number | null>(null);
  const [conflict, setConflict] = useState<string | null>(null);

  function listenAt(index: number | null): void {
    setSlot(index);
    setConflict(null);
  }

  function take(event: KeyboardEvent, index: number): void {
    if (MODIFIERS.test(event.key) || event.key === 'Tab') return;
    event.preventDefault();
    if (event.key === 'Escape') return listenAt(null);
    const rebound = settings.current.keys;
    const found = conflictOf(bindable, event, rebound);
    if (found) return setConflict(found);
    const keys = new Set(bindable.keys.with(index, keyFor(bindable, event)));
    settings.change({ keys: { ...rebound, [bindable.id]: [...keys] } });
    listenAt(null);
  }

  return (
    <li>
      <span id={`key-${bindable.id}`}>{bindable.label}</span>
      {keyNames(bindable).map((name, index) => (
        <button
          key={index}
          className="small"
          aria-describedby={`key-${bindable.id}`}
          aria-pressed={slot === index}
          onClick={() => listenAt(index)}
          onBlur={() => listenAt(null)}
          onKeyDown={(event) => slot === index && take(event, index)}
        >
          {slot === index ? t('Press a key, or Esc') : name}
        </button>
      ))}
      {conflict && (
        <p role="alert" className="problem">
          {conflict}
        </p>
      )}
    </li>
  );
}
