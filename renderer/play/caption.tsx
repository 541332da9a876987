import { Clapperboard, History } from 'lucide-react';
import type { ReactNode } from 'react';
import { appliesTo } from '../commands/play-commands';
import type { Hud } from '../session/hud';
import { CommandButton } from './command-button';
import { EchoCaption } from './echo/echo-caption';
import { Instructions } from './instructions';
import { useControlNames } from './use-control-names';
import { useHud, useSession } from './use-session';
import './caption.css';

const LINES = {
  replay: <ReplayLine />,
  paused: <PausedLine />,
  'going-back': <GoingBackLine />,
  lost: <TakeBackLine className="quiet" />,
  won: null,
};

/** The line under the game: what to do, how to go on or take a mistake back, or that this is a replay. */
export function Caption(): ReactNode {
  const session = useSession();
  const line = useHud(lineFor);

  // The instructions keep their room when they are hidden, so that the game never jumps.
  return (
    <div className="caption">
      <p className="quiet" style={{ visibility: line ? 'hidden' : undefined }}>
        <Instructions />
      </p>
      {line && LINES[line]}
      {session.echo && <EchoCaption echo={session.echo} />}
    </div>
  );
}

function lineFor(hud: Hud): keyof typeof LINES | null {
  if (hud.mode === 'replaying') return 'replay';
  if (hud.motion === 'going-back') return 'going-back';
  if (hud.halted) return 'paused';
  if (hud.won) return 'won';
  return hud.over ? 'lost' : null;
}

function ReplayLine(): ReactNode {
  const session = useSession();
  const names = useControlNames();
  const over = useHud((hud) => hud.over);
  const { player } = session;
  return (
    <div className="banner row">
      <Clapperboard />
      <p className="clipped" role="status">
        {player ? (
          <span>
            Replay by <bdi>{player}</bdi>.
          </span>
        ) : (
          'This is a replay.'
        )}{' '}
        {!over && (
          <span className="for-keys">
            Press <kbd>{names.command('record')}</kbd> to take over.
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
  );
}

function PausedLine(): ReactNode {
  const names = useControlNames();
  const cost = useHud(costOfGoingOn);
  return (
    <p className="paused-line" role="status">
      <b>
        <span className="for-keys">
          Press Play or <kbd>{names.command('play-pause')}</kbd> to go on.
        </span>
        <span className="for-touch">Tap Play to go on.</span>
      </b>{' '}
      {cost}
    </p>
  );
}

function costOfGoingOn({ standing, speed, pause, inPast }: Hud): string {
  if (standing === null || standing === 'practice') return '';
  if (speed < 1) return `At ${100 * speed}% speed, this round will be Practice.`;
  if (pause === 'too-many' || (standing === 'pure' && inPast))
    return 'Your score will go on the Rewound board.';
  return pause === 'last-free' ? 'One more pause will make this round Rewound.' : '';
}

function GoingBackLine(): ReactNode {
  const { toggles } = useControlNames();
  return (
    <p className="quiet row">
      <History />
      {toggles
        ? 'Press again when you have gone back far enough.'
        : 'Let go when you have gone back far enough.'}
    </p>
  );
}

/** Says how to take a mistake back. */
export function TakeBackLine({ className }: { readonly className: string }): ReactNode {
  const names = useControlNames();
  const key = <kbd>{names.command('run-backwards')}</kbd>;
  return (
    <p className={`${className} row`} role="status">
      <History />
      <span className="for-keys">
        {names.toggles ? (
          <>Press {key} to rewind, and try again.</>
        ) : (
          <>Hold {key} to rewind, and try again.</>
        )}
      </span>
      <span className="for-touch">
        {names.toggles
          ? 'Tap the button below to rewind, and try again.'
          : 'Hold the button below to rewind, and try again.'}
      </span>
    </p>
  );
}
