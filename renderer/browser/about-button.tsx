import { Info } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../shared/text/translate';
import { Sheet } from '../components/sheet';
import { IconButton } from '../ui/icon-button';
import { licenses } from './this-page';

/** Opens a sheet that says what the page is, with the licences of what is in it. */
export function AboutButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Info} label={t('About this page')} onClick={() => setOpen(true)} />
      {isOpen && (
        <Sheet title={t('About this page')} onClose={() => setOpen(false)}>
          <p>
            {t(
              'This page is all of Rewind Arcade: five games in which you can turn back time. It needs no connection, and sends nothing anywhere.',
            )}
          </p>
          <p>
            {t(
              'Your scores, replays and levels are kept in this browser, which may clear them. A backup from Settings keeps them safe, and also opens in the desktop app.',
            )}
          </p>
          <details>
            <summary>{t('Licences')}</summary>
            <pre className="licenses quiet">{licenses()}</pre>
          </details>
        </Sheet>
      )}
    </>
  );
}
