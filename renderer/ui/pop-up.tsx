import { useId, useState, type ComponentProps, type ReactNode } from 'react';

interface Props extends ComponentProps<'div'> {
  /** Draws the button that opens it, with these props. */
  readonly opener: (props: Pick<ComponentProps<'button'>, 'popoverTarget' | 'style'>) => ReactNode;

  /** They are made only while it is open. */
  readonly children: ReactNode;
}

/** A button, and a small panel that it opens beside itself. Any button in the panel closes it. */
export function PopUp({ opener, className = '', children, ...panel }: Props): ReactNode {
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  const anchor = `--pop-up-${id.replace(/\W/g, '')}`;
  return (
    <>
      {opener({ popoverTarget: id, style: { anchorName: anchor } })}
      <div
        {...panel}
        id={id}
        className={`pop-up ${className}`}
        style={{ positionAnchor: anchor }}
        popover="auto"
        onBeforeToggle={({ newState }) => setOpen(newState === 'open')}
        onClick={({ target, currentTarget }) => {
          if (target instanceof Element && target.closest('button')) currentTarget.hidePopover();
        }}
      >
        {isOpen && children}
      </div>
    </>
  );
}
