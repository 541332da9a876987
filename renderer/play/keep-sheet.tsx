import { useEffect, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { TITLE_LIMIT, toTitle } from '../../shared/text/title';
import { Sheet } from '../components/sheet';
import { useServices } from '../components/use-services';
import { fullTitle } from '../games/catalogue';
import { suggestedTitle } from '../ui/phrases';
import { useSession } from './use-session';
import './keep-sheet.css';

/** Asks for a title, and keeps the round under it. */
export function KeepSheet(): ReactNode {
  const { keeper, navigation } = useServices();
  const session = useSession();
  const { title, recorded } = session.machine.round;
  const [text, setText] = useState(title || suggestedTitle(fullTitle(session.view), recorded));
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);

  function keep(event: FormEvent): void {
    event.preventDefault();
    void keeper.keep(session, text);
    navigation.showSheet(null);
  }

  return (
    <Sheet title="Keep this round">
      <form className="keep-form" onSubmit={keep}>
        <p className="quiet">A round with a title stays in Replays until you remove it.</p>
        <div className="row">
          <input
            ref={field}
            type="text"
            aria-label="Title"
            maxLength={TITLE_LIMIT}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <button className="primary" disabled={toTitle(text) === ''}>
            Keep
          </button>
        </div>
      </form>
    </Sheet>
  );
}
