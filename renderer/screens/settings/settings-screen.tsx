import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { INTERFACE_SIZES, type Settings } from '../../../shared/settings';
import { t } from '../../../shared/text/translate';
import { useServices } from '../../components/use-services';
import { note } from '../../sound/tone';
import { Choice } from '../../ui/choice';
import { percentText } from '../../wording/phrases';
import { Slider } from '../../ui/slider';
import { Page } from '../page';
import { PlayerName } from '../players/player-name';
import { BackupButtons } from './backup-buttons';
import { ControlSettings } from './control-settings';
import { LanguageSetting } from './language-setting';
import { Setting } from './setting';
import './settings-screen.css';

const VOLUME_STEPS = 20;

/** The player's name, sound, size, layout, motion and controls, which change at once; and backups. */
export function SettingsScreen(): ReactNode {
  const { settings, speaker } = useServices();
  const { name, volume, muted, size, layout, motion } = useStore(settings.store);

  function setVolume(step: number): void {
    settings.change({ volume: step / VOLUME_STEPS });
    speaker.play([{ wave: 'triangle', hertz: note(7), seconds: 0.15, gain: 0.3 }]);
  }

  return (
    <Page screen="settings">
      <section className="general surface" aria-label={t('General')}>
        <Setting title={t('Name')} about={t('This name goes on your scores and replays.')}>
          <PlayerName id={settings.playerId} name={name} />
        </Setting>
        <LanguageSetting />
        <Setting title={t('Sound')}>
          <Choice
            label={t('Sound')}
            options={[
              // Translators: The sound is switched on.
              [false, t('On')],
              [true, t('Muted')],
            ]}
            value={muted}
            onChange={(to) => settings.change({ muted: to })}
          />
        </Setting>
        <Slider
          label={t('Volume')}
          max={VOLUME_STEPS}
          value={Math.round(volume * VOLUME_STEPS)}
          valueText={percentText(volume, 1)}
          onChange={setVolume}
        />
        <Setting title={t('Size')} about={t('Text and buttons grow if there is room.')}>
          <Choice<number>
            label={t('Size')}
            options={INTERFACE_SIZES.map((option) => [option, percentText(option, 1)] as const)}
            value={size}
            onChange={(to) => settings.change({ size: to })}
          />
        </Setting>
        <Setting
          title={t('Layout')}
          about={t('Controls under the game, or all in a row above it.')}
        >
          <Choice<Settings['layout']>
            label={t('Layout')}
            options={[
              // Translators: A layout with the controls around the game.
              ['border', t('Border')],
              // Translators: A layout with all the controls in a row above the game.
              ['flow', t('Flow')],
            ]}
            value={layout}
            onChange={(to) => settings.change({ layout: to })}
          />
        </Setting>
        <Setting
          title={t('Motion')}
          about={t('Reduced motion has no shaking, flying bits or trails.')}
        >
          <Choice<Settings['motion']>
            label={t('Motion')}
            options={[
              ['system', t('As the system')],
              ['reduced', t('Reduced')],
              // Translators: All motion is shown.
              ['full', t('Full')],
            ]}
            value={motion}
            onChange={(to) => settings.change({ motion: to })}
          />
        </Setting>
        <Setting
          title={t('Backup')}
          about={t(
            'Everyone’s scores, replays and levels in one file. Restoring adds to what is here.',
          )}
        >
          <BackupButtons />
        </Setting>
      </section>
      <ControlSettings />
    </Page>
  );
}
