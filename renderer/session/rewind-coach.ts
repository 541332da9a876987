import { create } from 'zustand';
import type { Drawable, Resettable, Tickable } from '../../shared/engine/loop';
import type { Tick } from '../../shared/engine/time-machine';
import { changeSettings, useSettings } from '../services/settings';
import { currentSession } from './session-host';

const HINT_MILLISECONDS = 7000;

/** Whether the hint that teaches rewinding is on screen. */
export const useCoach = create<{ readonly teaching: boolean }>(() => ({ teaching: false }));

/** At a player's first lost life or miss, shows how to take it back. */
export class RewindCoach implements Tickable, Drawable, Resettable {
  tick({ live, events }: Tick): void {
    if (!live || useSettings.getState().rewindTaught) return;
    if (!events.some(({ mark }) => mark === 'setback')) return;
    changeSettings({ rewindTaught: true });
    useCoach.setState({ teaching: true });
    setTimeout(() => this.reset(), HINT_MILLISECONDS);
  }

  draw(): void {
    if (currentSession().machine.transport.speed < 0) this.reset();
  }

  reset(): void {
    if (useCoach.getState().teaching) useCoach.setState({ teaching: false });
  }
}
