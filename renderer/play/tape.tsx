import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { t } from '../../shared/text/translate';
import { StarGoals } from '../components/awards';
import { TakeBackLine } from './caption';
import { EchoPanel } from './echo/echo-panel';
import { RewindButton } from './timeline/rewind-button';
import { Timeline } from './timeline/timeline';
import { Speed } from './timeline/timeline-buttons';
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

function Advice(): ReactNode {
  const { view, machine, coaching } = useSession();
  const teaching = useStore(coaching);
  const waiting = useHud((hud) => hud.awaitsPress) && machine.pace.realTime;
  const stage = useHud(() => view.stages?.progress(machine.playhead.step.state).stage);
  if (teaching) return <TakeBackLine className="coach" />;
  if (waiting)
    return <p className="waiting">{t('The clock starts when you first click or press a key.')}</p>;
  return stage && <StarGoals view={view} stage={stage} />;
}
