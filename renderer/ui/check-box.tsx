import type { ReactNode } from 'react';
import './check-box.css';

interface Props {
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
  readonly children: ReactNode;
}

/** A check box with its words. */
export function CheckBox({ isOn, onChange, children }: Props): ReactNode {
  return (
    <label className="check-box row">
      <input type="checkbox" checked={isOn} onChange={({ target }) => onChange(target.checked)} />
      {children}
    </label>
  );
}
