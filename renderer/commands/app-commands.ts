import type { CommandId } from '../../shared/commands';
import { t } from '../../shared/text/translate';
import type { BaseServices } from '../services/base-services';
import type { RoundOpener } from '../session/starting/round-opener';
import type { WorkshopLink } from '../session/workshop-link';

/** The services that the commands of every screen need. */
export interface AppCommandNeeds extends Pick<
  BaseServices,
  'platform' | 'notifier' | 'navigation' | 'settings'
> {
  readonly opener: RoundOpener;
  readonly workshop: WorkshopLink;
}

/** The commands that work on every screen. */
export const APP_COMMANDS = {
  open: ({ opener }) => void opener.pick('open'),
  'show-arcade': ({ navigation }) => navigation.showScreen('arcade'),
  'show-challenges': ({ navigation }) => navigation.showScreen('challenges'),
  'show-workshop': ({ navigation }) => navigation.showScreen('workshop'),
  'test-level': ({ workshop }) => workshop.toggle(),
  'show-scores': ({ navigation }) => navigation.showScreen('scores'),
  'show-replays': ({ navigation }) => navigation.showScreen('replays'),
  'show-settings': ({ navigation }) => navigation.showScreen('settings'),
  'full-screen': ({ platform }) => void platform.request('window:toggle-full-screen'),
  legend: ({ navigation }) =>
    navigation.showSheet(navigation.place.screen === 'play' ? 'legend' : 'guide'),
  guide: ({ navigation }) => navigation.showSheet('guide'),
  shortcuts: ({ navigation }) =>
    navigation.showSheet(navigation.place.sheet === 'shortcuts' ? null : 'shortcuts'),
  'switch-layout': ({ settings }) =>
    settings.change({ layout: settings.current.layout === 'border' ? 'flow' : 'border' }),
  mute: ({ settings, notifier }) => {
    const muted = !settings.current.muted;
    settings.change({ muted });
    notifier.note(muted ? t('Sound is off.') : t('Sound is on.'));
  },
} satisfies Partial<Record<CommandId, (needs: AppCommandNeeds) => void>>;

/** The name of one of those. */
export type AppCommandId = keyof typeof APP_COMMANDS;

/** Whether a command works on every screen, and not only with a game in front. */
export function isAppCommand(id: CommandId): id is AppCommandId {
  return id in APP_COMMANDS;
}
