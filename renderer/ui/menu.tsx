import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { IconButton } from './icon-button';
import { PopUp } from './pop-up';

interface Props extends ComponentProps<'button'> {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly iconOnly?: boolean;
}

/** A button that opens a few choices below itself. Its children are their buttons. */
export function Menu({ label, icon: Icon, iconOnly, children, ...button }: Props): ReactNode {
  const opener = (props: ComponentProps<'button'>): ReactNode =>
    iconOnly ? (
      <IconButton icon={Icon} label={label} {...button} {...props} />
    ) : (
      <button {...button} {...props}>
        <Icon /> {label}
      </button>
    );
  return (
    <PopUp className="menu" opener={opener}>
      {children}
    </PopUp>
  );
}
