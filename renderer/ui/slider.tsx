import type { ReactNode } from 'react';

interface Props {
  readonly label: string;
  readonly value: number;
  readonly valueText: string;
  readonly max: number;
  readonly onChange: (value: number) => void;
}

/** A whole number from 0 up, with its name and value above it. */
export function Slider({ label, value, valueText, max, onChange }: Props): ReactNode {
  return (
    <div className="field">
      <p className="row" aria-hidden>
        <span className="eyebrow">{label}</span>
        <span className="last">{valueText}</span>
      </p>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={valueText}
        max={max}
        value={value}
        ref={(slider) => slider?.style.setProperty('--filled', `${(100 * value) / (max || 1)}%`)}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    </div>
  );
}
