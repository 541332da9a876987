import {
  Clapperboard,
  Eye,
  Lightbulb,
  OctagonX,
  RotateCcw,
  X,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Snag } from '../../../shared/engine/echo/retake';
import { t } from '../../../shared/text/translate';
import { useServices } from '../../components/use-services';
import type { Finding } from '../../games/echo-aids';
import { nameOfCode } from '../../input/key-names';
import type { EchoControls } from '../../session/echo/echo-controls';
import type { Hint } from '../../session/echo/hints';
import { IconButton } from '../../ui/icon-button';
import { rich } from '../../ui/rich';
import { useControlNames } from '../../components/use-control-names';
import { useHud } from '../use-session';
import './echo-caption.css';

interface Props {
  readonly echo: EchoControls;
}

/** What an echo mode says under the game in place of the instructions. */
export function EchoCaption({ echo }: Props): ReactNode {
  const { host } = useServices();
  const { paradox, snag, isOverPar, won } = useStore(echo.hud);
  const hint = useStore(echo.hints.shown);
  const encore = useStore(echo.encore, (machine) => machine !== null);
  const { over, halted, awaitsPress, mode } = useHud((hud) => hud);
  const lesson = t(echo.loops.stage.lesson ?? '');
  const key = useControlNames().action('press');

  if (encore)
    return <Saying icon={Clapperboard}>{t('Once more, with all your selves together.')}</Saying>;
  if (paradox && (!hint || hint.kind === 'nudge')) {
    const goBack = (
      <button className="small" onClick={() => host.withMachine(() => echo.leaveParadox())}>
        {t('Go back')} <kbd aria-hidden>{nameOfCode('Enter')}</kbd>
      </button>
    );
    return (
      <Saying icon={Zap} tone="trouble" button={mode === 'recording' && goBack}>
        <b>{t('Paradox!')}</b> {paradox}
      </Saying>
    );
  }
  if (snag && (!hint || hint.kind === 'nudge')) {
    return (
      <Saying icon={OctagonX} tone="trouble">
        {snagText(snag, echo)}
      </Saying>
    );
  }
  if (hint && !won) {
    const close = (): void => host.withMachine(() => echo.hints.close());
    const button = (
      <IconButton className="small" icon={X} label={t('Hide the hint')} onClick={close} />
    );
    return (
      <Saying icon={Lightbulb} button={button}>
        {hintText(hint, echo)}
      </Saying>
    );
  }
  if (isOverPar && mode === 'recording' && !over && !halted) {
    return (
      <Saying icon={RotateCcw}>
        {echo.aids.movableDrops
          ? t('To drop a ball sooner or later, drag it along its lane.')
          : t('For three stars, choose the number of an earlier self below, and redo its loop.')}
      </Saying>
    );
  }
  if (!awaitsPress) {
    const teaches = lesson && mode === 'recording' && !over && !halted;
    return teaches && <p className="echo-lesson">{lesson}</p>;
  }
  return (
    <Saying icon={Eye}>
      {lesson || t('Look the stage over.')}{' '}
      <span className="for-keys">
        {rich('Click or press {key} to begin.', { key: <kbd>{key}</kbd> })}
      </span>
      <span className="for-touch">{t('Tap to begin.')}</span>
    </Saying>
  );
}

interface SayingProps {
  readonly icon: LucideIcon;
  readonly tone?: 'trouble';
  readonly button?: ReactNode;
  readonly children: ReactNode;
}

function Saying({ icon: Icon, tone, button, children }: SayingProps): ReactNode {
  return (
    <div className="echo-caption row" data-tone={tone}>
      <Icon />
      <p role="status">{children}</p>
      {button}
    </div>
  );
}

function snagText({ self, tick }: Snag, { line }: EchoControls): string {
  return line.game.pace === 'clock'
    ? t('Self {self} can no longer do what it did. Play on from here.', { self: self + 1 })
    : t('Self {self} can no longer make its move in turn {turn}. Play on from here.', {
        self: self + 1,
        turn: tick,
      });
}

function hintText(hint: Hint, { loops }: EchoControls): string {
  switch (hint.kind) {
    case 'nudge':
      return t(loops.stage.hint) || t('Ask yourself what your last self needs the others to do.');
    case 'checking':
      return t('Checking whether your selves can still win three stars…');
    case 'checked':
      return findingText(hint.finding);
    case 'route':
      return t(
        'The dashed line shows what self {self} does in one way to win, from the start of its loop.',
        { self: hint.route.self + 1 },
      );
  }
}

function findingText(finding: Finding): string {
  switch (finding.kind) {
    case 'on-track':
      return t('So far, so good. You can still win three stars from here.');
    case 'redo':
      return t('These selves cannot win three stars. Redo self {self}.', {
        self: finding.self + 1,
      });
    case 'no-win':
      return t('There is no way to win three stars on this level.');
    case 'unknown':
      return t('The check could not tell whether these selves can win three stars.');
  }
}
