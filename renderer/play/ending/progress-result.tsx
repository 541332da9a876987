import { BookOpen, Ghost, Grid3x3, Sparkles } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Line } from '../../../shared/engine/history/line';
import type { Round } from '../../../shared/engine/history/round';
import { isEcho } from '../../../shared/engine/mode-kind';
import { t } from '../../../shared/text/translate';
import { StarGoals, Stars } from '../../components/awards';
import { Logbook } from '../../components/progress/lazy-sheets';
import { useServices } from '../../components/use-services';
import { MOST_STARS } from '../../games/game-view';
import { stageBestText, stagePhrases } from '../../games/stage-progress';
import type { StageResult } from '../../session/results/shown-results';
import { CommandButton } from '../../components/command-button';
import { useSession } from '../use-session';
import { Points } from './score-result';

/** The result of the one stage that a line was played for, if the player has just cleared it. */
export function useStageResult(line: Line): StageResult | null {
  const { stageResult, singleStage, view } = useSession();
  const result = useStore(stageResult, (latest) => (latest?.line === line ? latest : null));
  return singleStage || view.stages?.open === 'all' ? result : null;
}

/** How much a stage's result deserves, from 0 to 2: only stars that are new are celebrated. */
export function stageCelebration({ stars, before }: StageResult): number {
  if (stars <= before.stars) return 0;
  return stars === MOST_STARS ? 2 : 1;
}

/** A cleared stage's stars, and how it stands against the player's best there. */
export function StageStars({ result }: { readonly result: StageResult }): ReactNode {
  const { line, stars, figure, counted, before } = result;
  const { game } = line;
  // An echo stage is judged by its selves, which the heading gives. Its frames are not its moves.
  if (isEcho(game)) return <Stars won={stars} />;
  const isBest = before.figure !== null && figure > before.figure;
  return (
    <>
      <Stars won={stars} />
      {game.scored && <Points score={figure} />}
      {isBest && (
        <p className="new-best row">
          <Sparkles />
          {t('New best!')}
        </p>
      )}
      {before.figure !== null && figure < before.figure && (
        <p className="quiet">
          {t('Your best is {best}.', { best: stageBestText(game, before.figure) })}
        </p>
      )}
      {!counted && (
        <p className="quiet">{t('Slow motion wins stars, but it cannot set a best.')}</p>
      )}
    </>
  );
}

interface GoalsProps {
  readonly round: Round;
  readonly cleared: StageResult | null;
}

/** After a round of one stage: what its stars need, with the goal that was met marked. */
export function StageGoals({ round, cleared }: GoalsProps): ReactNode {
  const { view, singleStage } = useSession();
  const { stages } = view;
  if (!stages || (stages.open === 'reached' && !singleStage)) return null;
  if (round.takenOver)
    return <p className="quiet">{t('You took over a replay, so you keep no stars.')}</p>;
  // An echo stage has its goal beside the clock, before and after.
  if (isEcho(view.game)) return null;
  const stage = cleared?.stage ?? stages.progress(round.line.end.state).stage;
  return <StarGoals view={view} stage={stage} won={cleared?.stars} />;
}

/** The ways on from a single stage of a longer mode. */
export function StageSteps({ result }: { readonly result: StageResult }): ReactNode {
  const { starter, host } = useServices();
  const { view } = useSession();
  return (
    <>
      <button onClick={() => void starter.startStage(view, result.stage)}>
        <Ghost />
        {result.counted ? t('Race your best') : t('Play again')}
      </button>
      {!result.line.status.over && (
        <button onClick={() => host.withMachine((machine) => machine.play())}>
          {t('Keep playing')}
        </button>
      )}
    </>
  );
}

/** Opens the map, in a mode that has one. */
export function MapButton(): ReactNode {
  const { view } = useSession();
  return (
    <CommandButton command="options" icon={Grid3x3}>
      {t(stagePhrases(view).all)}
    </CommandButton>
  );
}

/** In a mode with a logbook: how many records the round has set, which opens it. */
export function LogbookButton(): ReactNode {
  const { view, newRecords, watching } = useSession();
  const count = useStore(newRecords, ({ length }) => length);
  const [open, setOpen] = useState(false);
  if (!view.collection || watching) return null;
  return (
    <>
      <button onClick={() => setOpen(true)}>
        <BookOpen />
        {t('Logbook')}{' '}
        {count > 0 && (
          <b className="new-best">
            {t('{count, plural, one {# new record} other {# new records}}', { count })}
          </b>
        )}
      </button>
      {open && <Logbook view={view} onClose={() => setOpen(false)} />}
    </>
  );
}
