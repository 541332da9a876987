import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../shared/text/translate';
import { useServices } from '../components/use-services';
import { backUp } from '../screens/settings/backup-buttons';
import { IconButton } from '../ui/icon-button';
import { AboutButton } from './about-button';

interface Props {
  /** Whether the browser keeps anything beyond this visit. */
  readonly remembers: boolean;
  /** Goes back to what the page was sent for, if anything. */
  readonly onReturn: (() => void) | null;
}

/** Under the Arcade in a browser: says where progress is kept, and offers to keep it elsewhere too. */
export function BrowserFooter({ remembers, onReturn }: Props): ReactNode {
  const services = useServices();
  return (
    <footer className="browser-footer row">
      {onReturn && (
        <IconButton icon={Mail} label={t('Back to what you were sent')} onClick={onReturn} />
      )}
      <p className="quiet">
        {remembers
          ? t('Your progress is in this browser, which may clear it.')
          : t('Your progress will be gone when you close this page.')}
      </p>
      <button className="small" onClick={() => void backUp(services)}>
        {t('Back up…')}
      </button>
      <AboutButton />
    </footer>
  );
}
