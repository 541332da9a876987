import { Circle, FolderOpen, Pause, Play, Rewind, RotateCcw, Save, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../shared/text/translate';
import { CommandButton } from '../components/command-button';
import { useHud } from './use-session';

/** The transport: four buttons with six functions, the same in every game. */
export function TransportButtons(): ReactNode {
  const paused = useHud(({ motion }) => motion === 'paused');
  const recording = useHud(({ mode }) => mode === 'recording');
  const over = useHud((hud) => hud.over);
  return (
    <div className="transport row" role="group" aria-label={t('Control panel')}>
      <CommandButton
        command="play-pause"
        // At a round's end, the next step is the one bright button.
        className={over ? 'solid' : 'primary solid'}
        icon={paused ? Play : Pause}
        disabled={recording && over}
      >
        {paused ? t('Play') : t('Pause')}
      </CommandButton>
      <CommandButton command="undo" icon={Undo2} tip={t('Go back one step')}>
        {t('Undo')}
      </CommandButton>
      <CommandButton
        command="rewind"
        className="solid"
        icon={Rewind}
        tip={t('Watch the round from the start')}
      >
        {/* Translators: A verb. The button replays the round from its start. */}
        {t('Rewind')}
      </CommandButton>
      {recording ? (
        <CommandButton command="reset" icon={RotateCcw} tip={t('Start a new round')}>
          {/* Translators: A verb. The button starts a new round. */}
          {t('Reset')}
        </CommandButton>
      ) : (
        <CommandButton
          command="record"
          className="solid record"
          icon={Circle}
          tip={t('Take over, and play on from here')}
          disabled={over}
        >
          {/* Translators: A verb, as on a tape deck. The player takes over a replay. */}
          {t('Record')}
        </CommandButton>
      )}
    </div>
  );
}

/** Save and Open. */
export function FileButtons(): ReactNode {
  return (
    <div className="file-buttons row">
      <CommandButton command="save" icon={Save} tip={t('Save this round as a file')}>
        {t('Save')}
      </CommandButton>
      <CommandButton command="open" icon={FolderOpen} tip={t('Open a saved round')}>
        {t('Open')}
      </CommandButton>
    </div>
  );
}
