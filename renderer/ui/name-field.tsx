import type { ReactNode } from 'react';
import { toPlayerName } from '../../shared/text/player-name';
import { t } from '../../shared/text/translate';

interface Props {
  readonly name: string;
  /** Whose name it is, if not the player's. */
  readonly label?: string;
  readonly autoFocus?: boolean;
  readonly onChange: (name: string) => void;
  /** Called once Enter or Esc has ended the edit. */
  readonly onDone?: () => void;
}

/** A player's name, editable in place. Enter or leaving the field keeps it; Esc does not. */
export function NameField({
  name,
  label = t('Your name'),
  autoFocus,
  onChange,
  onDone,
}: Props): ReactNode {
  function keep(field: HTMLInputElement): void {
    field.value = toPlayerName(field.value, name);
    if (field.value !== name) onChange(field.value);
  }

  return (
    <input
      key={name}
      type="text"
      aria-label={label}
      autoFocus={autoFocus}
      spellCheck={false}
      defaultValue={name}
      onFocus={({ target }) => target.select()}
      onBlur={({ target }) => keep(target)}
      onKeyDown={(event) => {
        const { key, currentTarget: field, nativeEvent } = event;
        if (nativeEvent.isComposing || (key !== 'Enter' && key !== 'Escape')) return;
        // Or the same Enter would press whichever button is given the focus next.
        if (key === 'Enter') event.preventDefault();
        else field.value = name;
        if (onDone) onDone();
        else keep(field);
      }}
    />
  );
}
