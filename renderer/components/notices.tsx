import { Info, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useJob } from '../services/jobs';
import { dismiss, useMessages, type Message } from '../services/notifier';
import { IconButton } from '../ui/icon-button';
import './notices.css';

/** The app's messages, and the progress of any long job. */
export function Notices(): ReactNode {
  const { messages } = useMessages();
  const { job } = useJob();
  return (
    <aside className="notices" aria-label="Messages" aria-live="polite">
      {messages.map((message) => (
        <Notice key={message.text} message={message} />
      ))}
      {job && (
        <div className="notice row">
          <p className="clipped">{job.label}</p>
          <progress aria-label={job.label} value={job.share ?? undefined} />
          <button onClick={job.cancel}>Cancel</button>
        </div>
      )}
    </aside>
  );
}

function Notice({ message }: { readonly message: Message }): ReactNode {
  const { kind, text, action } = message;
  const problem = kind === 'problem';
  function act(): void {
    dismiss(message);
    action?.run();
  }

  return (
    <div className="notice row" data-kind={kind}>
      {problem ? <TriangleAlert /> : <Info />}
      <p role={problem ? 'alert' : 'status'}>{text}</p>
      {action && <button onClick={act}>{action.label}</button>}
      {problem && <IconButton icon={X} label="Dismiss" onClick={() => dismiss(message)} />}
    </div>
  );
}
