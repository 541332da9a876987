import type { ReactNode } from 'react';
import { clamp } from '../../shared/engine/maths';
import { Slider } from './slider';

interface Props {
  readonly label: string;
  readonly value: number;
  readonly range: readonly [min: number, max: number];
  readonly step?: number;
  /** The rounded value, if left out. */
  readonly valueText?: string;
  readonly onChange: (value: number) => void;
}

/** A slider over any range, in steps. It never gives a value outside the range. */
export function RangeSlider(props: Props): ReactNode {
  const { label, value, range, step = 1, valueText, onChange } = props;
  const [min, max] = range;
  const steps = Math.floor((max - min) / step);
  return (
    <Slider
      label={label}
      value={clamp(Math.round((value - min) / step), 0, steps)}
      valueText={valueText ?? String(Math.round(value))}
      max={steps}
      onChange={(count) => onChange(min + count * step)}
    />
  );
}
