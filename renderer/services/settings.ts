import { create } from 'zustand';
import { DEFAULT_SETTINGS, type Settings } from '../../shared/settings';
import { bridge } from './bridge';
import { attempt } from './notifier';

/** The player's settings. Change them with {@link changeSettings}, which also saves them. */
export const useSettings = create<Settings>(() => DEFAULT_SETTINGS);

/** Changes some settings, at once and on disk. */
export function changeSettings(change: Partial<Settings>): void {
  useSettings.setState(change);
  void attempt(() => bridge.request('settings:save', useSettings.getState()), 'offer-retry');
}

const systemPrefersCalm = matchMedia('(prefers-reduced-motion: reduce)');

/** Whether motion is to be reduced, by the player's choice or the system's. */
export function prefersCalm({ motion }: Settings = useSettings.getState()): boolean {
  return motion === 'system' ? systemPrefersCalm.matches : motion === 'reduced';
}
