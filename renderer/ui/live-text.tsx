import { useState, type ReactNode } from 'react';
import { TITLE_LIMIT, toTitle } from '../../shared/text/title';

interface Props {
  readonly label: string;
  readonly value: string;
  readonly className?: string;
  /** Shown while it is empty. Without one it may not be left empty. */
  readonly placeholder?: string;
  /** The most letters that it takes. */
  readonly limit?: number;
  readonly onChange: (value: string) => void;
}

/** A name that is edited in place, and kept as it is typed. */
export function LiveText({
  label,
  value,
  limit = TITLE_LIMIT,
  onChange,
  ...rest
}: Props): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      type="text"
      aria-label={label}
      title={label}
      spellCheck={false}
      maxLength={limit}
      value={typed ?? value}
      onChange={({ target }) => {
        const title = toTitle(target.value, limit);
        setTyped(target.value);
        if (title !== value && (title || rest.placeholder)) onChange(title);
      }}
      onBlur={() => setTyped(null)}
      onKeyDown={({ key, currentTarget, nativeEvent }) => {
        if (nativeEvent.isComposing || (key !== 'Enter' && key !== 'Escape')) return;
        currentTarget.closest('main')?.querySelector<HTMLElement>('[data-home]')?.focus();
      }}
      {...rest}
    />
  );
}
