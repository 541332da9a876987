import { Eye, X } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { countsForTopTen, isPractice } from '../../../shared/engine/history/fairness';
import type { Line } from '../../../shared/engine/history/line';
import type { Round } from '../../../shared/engine/history/round';
import { hasScore } from '../../../shared/engine/mode-kind';
import { boardOf } from '../../../shared/scores/score-row';
import { t } from '../../../shared/text/translate';
import { Medals } from '../../components/awards';
import { useLoaded } from '../../components/use-loaded';
import type { Services } from '../../components/use-services';
import { stagePhrases } from '../../games/stage-progress';
import { verdictOf } from '../../games/verdict';
import { scoreCelebration } from '../../session/results/shown-results';
import { IconButton } from '../../ui/icon-button';
import { useHud, useSession } from '../use-session';
import { ChallengeResult } from './challenge-result';
import { Confetti } from './confetti';
import { LevelResult } from './level-result';
import { NextSteps } from './next-steps';
import { stageCelebration, StageGoals, StageStars, useStageResult } from './progress-result';
import { RaceResult } from './race-result';
import { OwnBests, Points, Rank } from './score-result';
import { Story } from './story';
import { TopTen } from './top-ten';
import './ending.css';

/** The end of a round, over the field: the score, its rank, its story, the top 10, and what to do next. */
export function Ending(): ReactNode {
  const round = useHud((hud) => (hud.over ? hud.round : null));
  const [hidden, setHidden] = useState<Line | null>(null);
  const { echo } = useSession();
  // A paradox is explained on the field, which this would cover.
  if (!round || echo?.paradox) return null;
  return hidden === round.line ? (
    <button className="show-ending small" onClick={() => setHidden(null)}>
      <Eye />
      {t('Result')}
    </button>
  ) : (
    <Outcome round={round} onHide={() => setHidden(round.line)} />
  );
}

interface Props {
  readonly round: Round;
  readonly onHide: () => void;
}

function Outcome({ round, onHide }: Props): ReactNode {
  const session = useSession();
  const { view, singleStage } = session;
  const { line, rewinds } = round;
  const { game } = line;
  const result = useStore(session.result, (latest) => (latest?.line === line ? latest : null));
  const listed = useLoaded(
    useCallback(
      async ({ platform }: Services) =>
        game.scored
          ? platform.request('scores:board', { ...game.id, board: boardOf(rewinds) }, 0)
          : null,
      [game, rewinds],
    ),
  );
  const board = result?.placing.board ?? listed;
  const cleared = useStageResult(line);
  const ranks = game.scored && !singleStage;
  const showsBoard = ranks && board && (!round.challenge || countsForTopTen(round));

  return (
    <>
      {result && <Confetti level={scoreCelebration(result)} />}
      {cleared && <Confetti level={stageCelebration(cleared)} />}
      <section
        className="ending"
        aria-label={t('End of round')}
        data-scored={hasScore(game)}
        data-ranks={ranks}
      >
        <div className="ending-body">
          <div>
            <div className="outcome" role="status">
              <h2>
                {cleared && singleStage
                  ? stagePhrases(view).cleared(cleared.stage)
                  : verdictOf(view, line)}
              </h2>
              {cleared && <StageStars result={cleared} />}
              {game.levels && <LevelResult line={line} />}
              {game.scored && !cleared && <Points score={line.status.score} />}
              {ranks && <Rank round={round} result={result} />}
            </div>
            <StageGoals round={round} cleared={cleared} />
            {!isPractice(round) && <Medals view={view} score={line.status.score} />}
            <RaceResult round={round} />
            {hasScore(game) && <Story round={round} board={board ?? null} />}
          </div>
          <div>
            <ChallengeResult round={round} />
            {showsBoard && !session.watching && !isPractice(round) && <OwnBests board={board} />}
            {showsBoard && board.total > 0 && <TopTen board={board} result={result} />}
          </div>
        </div>
        <NextSteps round={round} cleared={cleared} />
        <IconButton
          className="hide-ending"
          icon={X}
          label={t('Hide the result')}
          onClick={onHide}
        />
      </section>
    </>
  );
}
