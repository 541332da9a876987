import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Settings } from '../../../shared/settings';
import { useServices } from '../../components/use-services';
import { note } from '../../sound/tone';
import { Choice } from '../../ui/choice';
import { Slider } from '../../ui/slider';
import { Page } from '../page';
import { PlayerName } from '../players/player-name';
import { KeySettings } from './key-settings';
import './settings-screen.css';

const VOLUME_STEPS = 20;

/** The player's name, sound, layout, motion and keys, which change at once; and backups. */
export function SettingsScreen(): ReactNode {
  const { settings, speaker } = useServices();
  const { name, volume, muted, layout, motion } = useStore(settings.store);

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
      </section>
      <KeySettings />
    </Page>
  );
}

interface Props {
  readonly title: string;
  readonly about?: string;
  readonly children: ReactNode;
}

function Setting({ title, about, children }: Props): ReactNode {
  return (
    <div className="field">
      <h2 className="eyebrow">{title}</h2>
      {children}
      {about && <p className="about quiet">{about}</p>}
    </div>
  );
}
