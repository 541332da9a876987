import { useEffect, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { isUnnamed, toPlayerName } from '../../../shared/text/player-name';
import { Sheet } from '../../components/sheet';
import { useServices } from '../../components/use-services';

/** Asks a player who has no name yet for one, before they share a round. */
export function NameSheet(): ReactNode {
  const { sharing, players, settings } = useServices();
  const [text, setText] = useState('');
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  const name = toPlayerName(text);
  const objection = isUnnamed(name) ? null : players.objectionTo(name, settings.playerId);

  function go(event: FormEvent): void {
    event.preventDefault();
    sharing.giveName(name);
  }

  return (
    <Sheet title="What should friends call you?">
      <form className="name-form" onSubmit={go}>
        <p className="quiet">Your name goes on what you share, and on their tables.</p>
        <div className="row">
          <input
            ref={field}
            type="text"
            aria-label="Your name"
            spellCheck={false}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <button className="primary" disabled={isUnnamed(name) || objection !== null}>
            Go on
          </button>
        </div>
        {objection && (
          <p className="problem" role="alert">
            {objection}
          </p>
        )}
      </form>
    </Sheet>
  );
}
