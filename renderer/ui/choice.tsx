import { useId, type ReactNode } from 'react';

interface Props<Value> {
  readonly label: string;
  readonly options: readonly (readonly [value: Value, text: string, meaning?: string])[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** One of a few values, as a row of radio buttons. */
export function Choice<Value>({ label, options, value, onChange }: Props<Value>): ReactNode {
  const name = useId();
  return (
    <div className="choice" role="radiogroup" aria-label={label}>
      {options.map(([option, text, meaning]) => (
        <label key={text} title={meaning}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {text}
        </label>
      ))}
    </div>
  );
}
