import { Clapperboard, Rewind } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { appliesTo } from '../commands/play-commands';
import { useSettings } from '../components/use-services';
import { actionKeyName, commandKeyName } from '../input/bindings';
import { CommandButton } from './command-button';
import { EchoCaption } from './echo-panel';
import { useHud, useSession } from './use-session';
import './caption.css';

/** The line under the game: what to do, how to take a mistake back, or that this is a replay. */
export function Caption(): ReactNode {
  const session = useSession();
  const keys = useSettings(({ keys }) => keys);
  const replaying = useHud(({ mode }) => mode === 'replaying');
  const over = useHud((hud) => hud.over);
  const won = useHud((hud) => hud.won);
  const teaching = useStore(session.coaching);
  const { view, player } = session;

  // The instructions keep their room when they are hidden, so that the game never jumps.
  return (
    <div className="caption">
      <p
        className="quiet"
        style={{ visibility: replaying || teaching || over ? 'hidden' : undefined }}
      >
        {view.instructions
          .split(/\{(.+?)\}/)
          .map((part, i) => (i % 2 ? <kbd key={i}>{actionKeyName(view, part, keys)}</kbd> : part))}
      </p>
      {replaying ? (
        <div className="banner row">
          <Clapperboard />
          <p className="clipped" role="status">
            Replay
            {player && (
              <>
                {' '}
                by <bdi>{player}</bdi>
              </>
            )}
            .{' '}
            {!over && (
              <span className="for-keys">
                Press <kbd>{commandKeyName('record', keys)}</kbd> to take over.
              </span>
            )}
          </p>
          {appliesTo(session, 'race-this') && (
            <CommandButton command="race-this" className="small">
              Race this
            </CommandButton>
          )}
          <CommandButton command="reset" className="small">
            New round
          </CommandButton>
        </div>
      ) : (
        (teaching || over) &&
        !won && (
          <p className={teaching ? 'coach row' : 'quiet row'} role="status">
            <Rewind />
            <span>
              Hold <kbd>{commandKeyName('run-backwards', keys)}</kbd> or the right mouse button to
              take that back.
            </span>
          </p>
        )
      )}
      {session.echo && <EchoCaption echo={session.echo} />}
    </div>
  );
}
