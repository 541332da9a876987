import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { INTERFACE_SIZES, type Settings } from '../../../shared/settings';
import { useServices } from '../../components/use-services';
import { note } from '../../sound/tone';
import { Choice } from '../../ui/choice';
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
      <section className="general surface" aria-label="General">
        <Setting title="Name" about="On your scores and replays.">
          <PlayerName id={settings.playerId} name={name} />
        </Setting>
        <LanguageSetting />
        <Setting title="Sound">
          <Choice
            label="Sound"
            options={[
              [false, 'On'],
              [true, 'Muted'],
            ]}
            value={muted}
            onChange={(to) => settings.change({ muted: to })}
          />
        </Setting>
        <Slider
          label="Volume"
          max={VOLUME_STEPS}
          value={Math.round(volume * VOLUME_STEPS)}
          valueText={`${Math.round(100 * volume)}%`}
          onChange={setVolume}
        />
        <Setting title="Size" about="Text and buttons grow if there is room.">
          <Choice<number>
            label="Size"
            options={INTERFACE_SIZES.map((option) => [option, `${100 * option}%`] as const)}
            value={size}
            onChange={(to) => settings.change({ size: to })}
          />
        </Setting>
        <Setting title="Layout" about="Controls under the game, or all in a row above it.">
          <Choice<Settings['layout']>
            label="Layout"
            options={[
              ['border', 'Border'],
              ['flow', 'Flow'],
            ]}
            value={layout}
            onChange={(to) => settings.change({ layout: to })}
          />
        </Setting>
        <Setting title="Motion" about="Reduced has no shake, debris or after-images.">
          <Choice<Settings['motion']>
            label="Motion"
            options={[
              ['system', 'As the system'],
              ['reduced', 'Reduced'],
              ['full', 'Full'],
            ]}
            value={motion}
            onChange={(to) => settings.change({ motion: to })}
          />
        </Setting>
        <Setting
          title="Backup"
          about="Everyone’s scores, replays and levels in one file. Restoring adds to what is here."
        >
          <BackupButtons />
        </Setting>
      </section>
      <ControlSettings />
    </Page>
  );
}
