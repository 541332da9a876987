import {
  Clapperboard,
  Eye,
  FastForward,
  IterationCcw,
  Lightbulb,
  RotateCcw,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { LOOP_ACTION } from '../../../shared/engine/echo/script';
import { useServices } from '../../components/use-services';
import { FAILURES_BEFORE } from '../../session/echo/echo-coach';
import type { EchoControls } from '../../session/echo/echo-controls';
import { CommandButton } from '../command-button';
import { useControlNames } from '../use-control-names';
import { useHud, useSession } from '../use-session';
import { Lanes } from './lanes';
import './echo-panel.css';

interface Props {
  readonly echo: EchoControls;
}

/** In an echo mode, the selves' lanes and the buttons that work the loop. */
export function EchoPanel(): ReactNode {
  const { echo } = useSession();
  return (
    echo && (
      <div className="echo-panel row">
        <Lanes echo={echo} />
        <div className="loop-buttons" role="group" aria-label="Loop">
          <EndLoop />
          <CommandButton command="redo-loop" icon={RotateCcw} className="small" showKey>
            Redo loop
          </CommandButton>
          <CommandButton command="hurry" icon={FastForward} className="small" showKey>
            Hurry
          </CommandButton>
          <Help echo={echo} />
        </div>
      </div>
    )
  );
}

/** What an echo mode says under the game in place of the instructions: a hint, an encore, how to begin. */
export function EchoCaption({ echo }: Props): ReactNode {
  const hinted = useStore(echo.struggle, (struggle) => struggle.hinted);
  const encore = useStore(echo.encore, (machine) => machine !== null);
  const unsolved = useHud(({ mode, won }) => mode === 'recording' && !won);
  const awaitsPress = useHud((hud) => hud.awaitsPress);
  const key = useControlNames().action('press');
  if (encore) return <Saying icon={Clapperboard}>Once more, with all your selves together.</Saying>;
  if (hinted && unsolved) return <Saying icon={Lightbulb}>{echo.loops.stage.hint}</Saying>;
  if (!awaitsPress) return null;
  return (
    <Saying icon={Eye}>
      Look the stage over, then{' '}
      <span className="for-keys">
        click or press <kbd>{key}</kbd>
      </span>
      <span className="for-touch">tap it</span> to begin.
    </Saying>
  );
}

function Saying({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <p className="echo-caption row" role="status">
      <Icon />
      <span>{children}</span>
    </p>
  );
}

function EndLoop(): ReactNode {
  const { host } = useServices();
  const key = useControlNames().action(LOOP_ACTION);
  const playing = useHud(({ mode, over }) => mode === 'recording' && !over);
  return (
    <button className="small" disabled={!playing} onClick={() => host.tap(LOOP_ACTION)}>
      <IterationCcw />
      End loop
      <kbd aria-hidden>{key}</kbd>
    </button>
  );
}

function Help({ echo }: Props): ReactNode {
  const { opener } = useServices();
  const { failures, hinted } = useStore(echo.struggle);
  const session = useSession();
  const watching = useHud(() => session.watching);
  if (watching) return null;
  if (hinted && failures >= FAILURES_BEFORE.solution) {
    return (
      <button className="small offer" onClick={() => opener.watchRound(echo.solution())}>
        <Clapperboard />
        Solution
      </button>
    );
  }
  if (!hinted && failures < FAILURES_BEFORE.hint) return null;
  return (
    <CommandButton command="hint" icon={Lightbulb} className="small offer" showKey>
      Hint
    </CommandButton>
  );
}
