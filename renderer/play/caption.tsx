import { Clapperboard, History } from 'lucide-react';
import type { ReactNode } from 'react';
import { shownPlayer } from '../../shared/text/player-name';
import { t } from '../../shared/text/translate';
import { appliesTo } from '../commands/play-commands';
import type { Hud } from '../session/hud';
import { rich } from '../ui/rich';
import { CommandButton } from '../components/command-button';
import { EchoCaption } from './echo/echo-caption';
import { Instructions } from './instructions';
import { useControlNames } from '../components/use-control-names';
import { useHud, useSession } from './use-session';
import './caption.css';

const LINES = {
  replay: <ReplayLine />,
  paused: <PausedLine />,
  'going-back': <GoingBackLine />,
  over: null,
};

/** The line under the game: what to do, how to go on, or that this is a replay. */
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
  return hud.over ? 'over' : null;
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
        {player
          ? rich('Replay by {player}.', { player: <bdi>{shownPlayer(player)}</bdi> })
          : t('This is a replay.')}{' '}
        {!over && (
          <span className="for-keys">
            {rich('Press Record or {key} to take over.', {
              key: <kbd>{names.command('record')}</kbd>,
            })}
          </span>
        )}
      </p>
      {appliesTo(session, 'race-this') && (
        <CommandButton command="race-this" className="small">
          {t('Race this')}
        </CommandButton>
      )}
      <CommandButton command="reset" className="small">
        {t('New round')}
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
          {rich('Press Play or {key} to go on.', { key: <kbd>{names.command('play-pause')}</kbd> })}
        </span>
        <span className="for-touch">{t('Tap Play to go on.')}</span>
      </b>{' '}
      {cost}
    </p>
  );
}

function costOfGoingOn({ standing, speed, pause, inPast }: Hud): string {
  if (standing === null || standing === 'practice') return '';
  if (speed < 1)
    return t('At {speed, number, percent} speed, this round will be Practice.', { speed });
  if (pause === 'too-many' || (standing === 'pure' && inPast))
    return t('Your score will go on the Rewound board.');
  return pause === 'last-free' ? t('One more pause will make this round Rewound.') : '';
}

function GoingBackLine(): ReactNode {
  const { toggles } = useControlNames();
  return (
    <p className="quiet row">
      <History />
      {toggles
        ? t('Press again when you have gone back far enough.')
        : t('Let go when you have gone back far enough.')}
    </p>
  );
}
