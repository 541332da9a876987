import { useEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import './text-form.css';

interface Props extends Pick<ComponentProps<'input'>, 'placeholder' | 'maxLength'> {
  readonly label: string;
  /** What its button says. */
  readonly action: ReactNode;
  readonly suggestion?: string;
  /** The value that typed text stands for; empty if it is none yet. */
  readonly toValue: (typed: string) => string;
  /** Why a value will not do, or null if it will. */
  readonly objectionTo?: (value: string) => string | null;
  readonly onSubmit: (value: string) => void;
}

/** A field that asks for a name or a title, with the button that takes it. */
export function TextForm(props: Props): ReactNode {
  const { label, action, suggestion = '', toValue, objectionTo, onSubmit, ...input } = props;
  const [typed, setTyped] = useState(suggestion);
  const field = useRef<HTMLInputElement>(null);
  const value = toValue(typed);
  const objection = value && objectionTo?.(value);

  // `autoFocus` would come before a sheet opens, and the sheet then moves the focus.
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);

  return (
    <form
      className="text-form"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(value);
      }}
    >
      <div className="row">
        <input
          ref={field}
          type="text"
          aria-label={label}
          spellCheck={false}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          {...input}
        />
        <button className="primary" disabled={!value || !!objection}>
          {action}
        </button>
      </div>
      {objection && (
        <p className="problem" role="alert">
          {objection}
        </p>
      )}
    </form>
  );
}
