import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { t } from '../../shared/text/translate';
import { IconButton } from '../ui/icon-button';
import { useServices } from './use-services';
import './sheet.css';

interface Props {
  readonly title: string;
  readonly wide?: boolean;
  /** For a sheet that its screen shows, and not the navigation. */
  readonly onClose?: () => void;
  readonly children: ReactNode;
}

/** A modal sheet over the screen. Esc, its button or a click beside it closes it. */
export function Sheet({ title, wide = false, onClose, children }: Props): ReactNode {
  const { navigation } = useServices();
  const close = onClose ?? ((): void => navigation.showSheet(null));
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it goes gives the focus back to where it was.
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      className={wide ? 'sheet wide' : 'sheet'}
      aria-labelledby={titleId}
      onCancel={close}
      onMouseDown={({ target, currentTarget }) => target === currentTarget && close()}
    >
      <div className="sheet-heading row">
        <h2 id={titleId}>{title}</h2>
        <IconButton className="last" icon={X} label={t('Close')} onClick={close} />
      </div>
      <div
        className="sheet-body"
        role="group"
        aria-labelledby={titleId}
        tabIndex={wide ? 0 : undefined}
      >
        {children}
      </div>
    </dialog>
  );
}
