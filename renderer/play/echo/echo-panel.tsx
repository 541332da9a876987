import { FastForward, Layers, Lightbulb, Repeat2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { LOOP_ACTION } from '../../../shared/engine/echo/script';
import { msg, t } from '../../../shared/text/translate';
import { useServices } from '../../components/use-services';
import type { EchoControls } from '../../session/echo/echo-controls';
import type { HintStep } from '../../session/echo/hints';
import { CommandButton } from '../../components/command-button';
import { useControlNames } from '../../components/use-control-names';
import { useHud, useSession } from '../use-session';
import { CampaignEnd } from './campaign-end';
import { Lanes } from './lanes';
import './echo-panel.css';

const HINT_LABELS: Readonly<Record<HintStep, string>> = {
  nudge: msg('Hint'),
  check: msg('Check my selves'),
  cancel: msg('Stop checking'),
  route: msg('Show a route'),
  solution: msg('Show solution'),
};

/** In an echo mode, the selves' lanes and the buttons that work the loop. */
export function EchoPanel(): ReactNode {
  const { echo, machine } = useSession();
  return (
    echo && (
      <div className="echo-panel">
        <div className="echo-lanes">
          <Lanes echo={echo} />
          <KeepButton echo={echo} />
        </div>
        <div className="loop-buttons" role="group" aria-label={t('Loop')}>
          <EndLoop echo={echo} />
          {machine.pace.realTime && (
            <CommandButton command="hurry" icon={FastForward} className="small" showKey>
              {t('Hurry')}
            </CommandButton>
          )}
          <HintButton echo={echo} />
        </div>
        <CampaignEnd echo={echo} />
      </div>
    )
  );
}

function EndLoop({ echo }: { readonly echo: EchoControls }): ReactNode {
  const { host } = useServices();
  const key = useControlNames().action(LOOP_ACTION);
  const playing = useHud(({ mode, over }) => mode === 'recording' && !over);
  const { hasBegunLoop } = useStore(echo.hud);
  return (
    <button
      className="small"
      disabled={!playing || !hasBegunLoop}
      onClick={() => host.tap(LOOP_ACTION)}
    >
      <Repeat2 />
      {t('End loop')}
      <kbd aria-hidden>{key}</kbd>
    </button>
  );
}

function KeepButton({ echo }: { readonly echo: EchoControls }): ReactNode {
  const count = useStore(echo.hud, ({ canKeep, givenUp }) => (canKeep ? givenUp.loops.length : 0));
  if (count === 0) return null;
  return (
    <CommandButton command="keep-later" icon={Layers} className="keep-later primary" showKey>
      {t('{count, plural, one {Keep the later self} other {Keep the later selves}}', { count })}
    </CommandButton>
  );
}

function HintButton({ echo }: { readonly echo: EchoControls }): ReactNode {
  const { nextHint, won } = useStore(echo.hud);
  return (
    <CommandButton command="hint" icon={Lightbulb} className="small" disabled={won} showKey>
      {t(HINT_LABELS[nextHint])}
    </CommandButton>
  );
}
