import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { t } from '../../shared/text/translate';
import { StarGoals } from '../components/awards';
import { rich } from '../ui/rich';
import { EchoPanel } from './echo/echo-panel';
import { RewindButton } from './timeline/rewind-button';
import { Timeline } from './timeline/timeline';
import { Speed } from './timeline/timeline-buttons';
import { useControlNames } from '../components/use-control-names';
import { useHud, useIsLive, useSession } from './use-session';
import './tape.css';

/**
 * The row above the control panel. A pause or a replay puts the timeline there, and an echo mode
 * its lanes. The row keeps its height, so the field never moves.
 */
export function Tape(): ReactNode {
  const { echo } = useSession();
  const live = useIsLive();
  if (echo) {
    return (
      <div className="echo-tape" data-live={live}>
        <EchoPanel />
      </div>
    );
  }
  return (
    <div className="tape row">
      <RewindButton />
      {live ? <LiveTape /> : <Timeline />}
    </div>
  );
}

function LiveTape(): ReactNode {
  const slowed = useHud(({ speed }) => speed < 1);
  return (
    <>
      <div className="live-tape row">
        <Advice />
      </div>
      {slowed && <Speed />}
    </>
  );
}

function Coach(): ReactNode {
  const names = useControlNames();
  const key = <kbd>{names.command('run-backwards')}</kbd>;
  return (
    <p className="coach row" role="status">
      <History />
      <span>
        {names.toggles
          ? rich('Press {key} to rewind, and try again.', { key })
          : rich('Hold {key} to rewind, and try again.', { key })}
      </span>
    </p>
  );
}

function Advice(): ReactNode {
  const { view, machine, coaching } = useSession();
  const teaching = useStore(coaching);
  const waiting = useHud((hud) => hud.awaitsPress) && machine.pace.realTime;
  const stage = useHud(() => view.stages?.progress(machine.playhead.step.state).stage);
  if (teaching) return <Coach />;
  if (waiting)
    return <p className="waiting">{t('The clock starts when you first click or press a key.')}</p>;
  return stage && <StarGoals view={view} stage={stage} />;
}
