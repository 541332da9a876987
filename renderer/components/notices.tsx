import { Info, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { t } from '../../shared/text/translate';
import type { Message } from '../services/notifier';
import { IconButton } from '../ui/icon-button';
import { useServices } from './use-services';
import './notices.css';

/** The app's messages, and the progress of any long job. */
export function Notices(): ReactNode {
  const { notifier, jobs } = useServices();
  const messages = useStore(notifier.store);
  const { job } = useStore(jobs.store);
  return (
    <aside className="notices" aria-label={t('Messages')} aria-live="polite">
      {messages.map((message) => (
        <Notice key={message.text} message={message} />
      ))}
      {job && (
        <div className="notice row">
          <p className="clipped">{job.label}</p>
          <progress aria-label={job.label} value={job.share ?? undefined} />
          <button onClick={job.cancel}>{t('Cancel')}</button>
        </div>
      )}
    </aside>
  );
}

function Notice({ message }: { readonly message: Message }): ReactNode {
  const { notifier } = useServices();
  const { kind, text, action } = message;
  const problem = kind === 'problem';
  function act(): void {
    notifier.dismiss(message);
    action?.run();
  }

  return (
    <div className="notice row" data-kind={kind}>
      {problem ? <TriangleAlert /> : <Info />}
      <p role={problem ? 'alert' : 'status'}>{text}</p>
      {action && <button onClick={act}>{action.label}</button>}
      {problem && (
        <IconButton icon={X} label={t('Dismiss')} onClick={() => notifier.dismiss(message)} />
      )}
    </div>
  );
}
