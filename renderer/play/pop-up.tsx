import { useId, type ComponentProps, type ReactNode } from 'react';
import { useServices } from '../components/use-services';

interface Props {
  /** The button that opens it. */
  readonly button: ComponentProps<'button'>;
  readonly className: string;
  readonly children: ReactNode;
}

/** A button, and a small panel that it opens beside itself. Play stops for it, at no cost. */
export function PopUp({ button, className, children }: Props): ReactNode {
  const { host } = useServices();
  const id = useId();
  const anchor = `--pop-up-${id.replace(/\W/g, '')}`;
  return (
    <>
      <button
        {...button}
        style={{ ...button.style, anchorName: anchor }}
        popoverTarget={id}
        onClick={() => host.interrupt()}
      />
      <div
        id={id}
        className={`more-menu ${className}`}
        style={{ positionAnchor: anchor }}
        popover="auto"
      >
        {children}
      </div>
    </>
  );
}
