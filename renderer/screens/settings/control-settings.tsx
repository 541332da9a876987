import { RotateCcw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { shallow } from 'zustand/vanilla/shallow';
import { DEFAULT_SETTINGS, type Settings } from '../../../shared/settings';
import { t } from '../../../shared/text/translate';
import { useServices } from '../../components/use-services';
import { GAME_ENTRIES } from '../../games/catalogue';
import { Choice } from '../../ui/choice';
import { GamepadSettings } from './gamepad-settings';
import { KeySettings } from './key-settings';
import { Setting } from './setting';

// No game's id has a space in it.
const EVERY_GAME = 'every game';
const GAMEPAD = 'the gamepad';

/** How the player's hands work the games: holding or toggling, the keys, and the gamepad. */
export function ControlSettings(): ReactNode {
  const { settings, gamepadInUse } = useServices();
  const current = useStore(settings.store);
  const [shown, setShown] = useState(gamepadInUse.getState() ? GAMEPAD : EVERY_GAME);
  const { keys, padJobs, stickSensitivity } = DEFAULT_SETTINGS;
  const defaults = shown === GAMEPAD ? { padJobs, stickSensitivity } : { keys };
  const isUsual =
    shown === GAMEPAD
      ? shallow(current.padJobs, padJobs) && current.stickSensitivity === stickSensitivity
      : shallow(current.keys, keys);

  return (
    <section className="keys surface" aria-label={t('Controls')}>
      <Setting title={t('Moving, reeling in and rewinding')}>
        <Choice<Settings['holding']>
          label={t('Moving, reeling in and rewinding')}
          options={[
            ['hold', t('Hold the button')],
            ['toggle', t('Press to start and stop')],
          ]}
          value={current.holding}
          onChange={(holding) => settings.change({ holding })}
        />
      </Setting>
      <div className="row">
        <select
          aria-label={t('Controls to change')}
          value={shown}
          onChange={({ target }) => setShown(target.value)}
        >
          <option value={EVERY_GAME}>{t('Keys of every game')}</option>
          {GAME_ENTRIES.map(({ game, title }) => (
            <option key={game} value={game}>
              {t('{game} keys', { game: t(title) })}
            </option>
          ))}
          <option value={GAMEPAD}>{t('Gamepad')}</option>
        </select>
        <button className="last" disabled={isUsual} onClick={() => settings.change(defaults)}>
          <RotateCcw />
          {t('Back to the defaults')}
        </button>
      </div>
      {shown === GAMEPAD ? (
        <GamepadSettings />
      ) : (
        <KeySettings entry={GAME_ENTRIES.find(({ game }) => game === shown)} />
      )}
    </section>
  );
}
