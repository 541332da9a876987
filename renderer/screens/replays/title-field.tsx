import { useEffect, useRef, type ReactNode } from 'react';
import { TITLE_LIMIT, toTitle } from '../../../shared/text/title';
import { t } from '../../../shared/text/translate';

interface Props {
  readonly title: string;
  /** With null if the edit was called off, or left the field empty. */
  readonly onDone: (title: string | null) => void;
}

/** A round's title, being edited in place. Enter or leaving the field keeps it; Esc does not. */
export function TitleField({ title, onDone }: Props): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  return (
    <input
      ref={field}
      type="text"
      aria-label={t('Title')}
      maxLength={TITLE_LIMIT}
      defaultValue={title}
      onBlur={({ target }) => onDone(toTitle(target.value) || null)}
      onKeyDown={({ key, currentTarget, nativeEvent }) => {
        if (nativeEvent.isComposing || (key !== 'Enter' && key !== 'Escape')) return;
        if (key === 'Escape') currentTarget.value = '';
        currentTarget.blur();
      }}
    />
  );
}
