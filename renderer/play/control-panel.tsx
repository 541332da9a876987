import { Circle, FolderOpen, Pause, Play, Rewind, RotateCcw, Save, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from './command-button';
import { useHud } from './use-session';

/** The transport: four buttons with six functions, the same in every game. */
export function TransportButtons(): ReactNode {
  const paused = useHud(({ motion }) => motion === 'paused');
  const recording = useHud(({ mode }) => mode === 'recording');
  const over = useHud((hud) => hud.over);
  return (
    <div className="transport row" role="group" aria-label="Control panel">
      <CommandButton
        command="play-pause"
        // At a round's end, the next step is the one bright button.
        className={over ? 'solid' : 'primary solid'}
        icon={paused ? Play : Pause}
        disabled={recording && over}
      >
        {paused ? 'Play' : 'Pause'}
      </CommandButton>
      <CommandButton command="undo" icon={Undo2} tip="Go back one step">
        Undo
      </CommandButton>
      <CommandButton
        command="rewind"
        className="solid"
        icon={Rewind}
        tip="Watch the round from the start"
      >
        Rewind
      </CommandButton>
      {recording ? (
        <CommandButton command="reset" icon={RotateCcw} tip="Start a new round">
          Reset
        </CommandButton>
      ) : (
        <CommandButton
          command="record"
          className="solid record"
          icon={Circle}
          tip="Take over, and play on from here"
          disabled={over}
        >
          Record
        </CommandButton>
      )}
    </div>
  );
}

/** Save and Open. */
export function FileButtons(): ReactNode {
  return (
    <div className="file-buttons row">
      <CommandButton command="save" icon={Save} tip="Save this round as a file">
        Save
      </CommandButton>
      <CommandButton command="open" icon={FolderOpen} tip="Open a saved round">
        Open
      </CommandButton>
    </div>
  );
}
