import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface Props extends ComponentProps<'button'> {
  readonly icon: LucideIcon;
  readonly label: string;
}

/** A button that shows only an icon. Its label is its name and its tooltip. */
export function IconButton({ icon: Icon, label, className = '', ...button }: Props): ReactNode {
  return (
    <button className={`icon plain ${className}`} aria-label={label} title={label} {...button}>
      <Icon />
    </button>
  );
}
