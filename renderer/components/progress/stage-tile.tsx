import { Lock } from 'lucide-react';
import { useMemo, useRef, type ReactNode } from 'react';
import { Line } from '../../../shared/engine/history/line';
import { isEcho } from '../../../shared/engine/mode-kind';
import { t } from '../../../shared/text/translate';
import type { GameView, Stages } from '../../games/game-view';
import { stageLabel } from '../../games/stage-order';
import { stageBestText } from '../../games/stage-progress';
import { useInView } from '../../ui/use-in-view';
import { Stars } from '../awards';
import { Still } from '../still';
import { useLedger, useServices } from '../use-services';

const PICTURE_SEED = 1;

interface Props {
  readonly view: GameView;
  readonly stages: Stages;
  readonly stage: number;
  /** Whether it is the one to play next. */
  readonly isNext?: boolean;
}

/** A stage's picture, with the player's stars and best there. It starts that stage. */
export function StageTile({ view, stages, stage, isNext }: Props): ReactNode {
  const { starter } = useServices();
  const { game } = view;
  const ledger = useLedger();
  const stars = ledger.stars(game.id, stage);
  const best = ledger.best(game.id, stage);
  const goal = stages.goals?.(stage).three;
  const locked = stages.open === 'reached' && stage > 1 && stars === undefined;
  return (
    <button
      disabled={locked}
      aria-current={isNext}
      title={goal}
      onClick={() => void starter.startStage(view, stage)}
    >
      <Picture view={view} stages={stages} stage={stage} />
      <span className="name">
        <b>{stageLabel(stages, stage)}</b> {t(stages.names[stage - 1] ?? '')}
      </span>
      {locked ? <Lock role="img" aria-label={t('Not reached yet')} /> : <Stars won={stars ?? 0} />}
      {best !== undefined && !isEcho(game) && (
        <small>{t('Best {best}', { best: stageBestText(game, best) })}</small>
      )}
    </button>
  );
}

// Setting up and painting every stage at once would hold the sheet up, so each waits to be in view.
function Picture({ view: { game }, stages, stage }: Props): ReactNode {
  const frame = useRef<HTMLSpanElement>(null);
  const seen = useInView(frame);
  const line = useMemo(
    () => seen && Line.begin(game, PICTURE_SEED, { [stages.option]: stage }),
    [seen, game, stages, stage],
  );
  return (
    <span
      ref={frame}
      className="picture"
      style={{ aspectRatio: game.field.width / game.field.height }}
    >
      {line && <Still line={line} frame={0} />}
    </span>
  );
}
