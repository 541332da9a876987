import { Eye, EyeOff, Sparkles } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { hasScore } from '../../../shared/engine/game';
import { countsForTopTen, fairnessOf, isPractice } from '../../../shared/engine/history/fairness';
import type { Line } from '../../../shared/engine/history/line';
import type { Round } from '../../../shared/engine/history/round';
import { boardOf } from '../../../shared/scores/score-row';
import type { Placing } from '../../../shared/store/scores/score-store';
import { grouped } from '../../../shared/text/wording';
import { Medals } from '../../components/awards';
import { useLoaded } from '../../components/use-loaded';
import { useServices, type Services } from '../../components/use-services';
import { stageWord } from '../../games/stage-progress';
import { verdictOf } from '../../games/verdict';
import { isNewBest, scoreCelebration } from '../../session/results/shown-results';
import { nextStage } from '../../session/starting/round-starter';
import { IconButton } from '../../ui/icon-button';
import { ordinal } from '../../ui/phrases';
import { CommandButton } from '../command-button';
import { useHud, useSession } from '../use-session';
import { ChallengeResult } from './challenge-result';
import { Confetti } from './confetti';
import { LevelResult, LevelSteps } from './level-result';
import {
  LogbookButton,
  MapButton,
  stageCelebration,
  StageStars,
  StageSteps,
  useStageResult,
} from './progress-result';
import { RaceResult } from './race-result';
import { ShareButton } from './share-button';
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
      Result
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
  const { starter } = useServices();
  const session = useSession();
  const { line, rewinds } = round;
  const { game } = line;
  const result = useStore(session.result, (latest) => (latest?.line === line ? latest : null));
  const listed = useLoaded(
    useCallback(
      async ({ platform }: Services) =>
        game.scored && platform.hasStorage
          ? platform.request('scores:board', { ...game.id, board: boardOf(rewinds) }, 0)
          : null,
      [game, rewinds],
    ),
  );
  const board = result?.placing.board ?? listed;
  const best = result !== null && isNewBest(result);
  const again = session.watching ? 'Your turn' : session.ghost ? 'Rematch' : 'Play again';
  const { view, singleStage } = session;
  const cleared = useStageResult(line);
  const clearedAlone = cleared && singleStage;
  const ranks = game.scored && !singleStage;

  return (
    <>
      {result && <Confetti level={scoreCelebration(result)} />}
      {cleared && <Confetti level={stageCelebration(cleared)} />}
      <section
        className="ending"
        aria-label="End of round"
        data-scored={hasScore(game)}
        data-ranks={ranks}
      >
        <div className="ending-body">
          <div>
            <div className="outcome" role="status">
              <h2>
                {clearedAlone
                  ? `${stageWord(view)} ${cleared.stage} cleared`
                  : verdictOf(view, line)}
              </h2>
              {cleared && <StageStars result={cleared} />}
              {view.stages?.open === 'all' && round.takenOver && (
                <p className="quiet">Taken over from a replay, so no stars are kept.</p>
              )}
              {game.levels && <LevelResult line={line} />}
              {game.scored && !cleared && <p className="points">{grouped(line.status.score)}</p>}
              {ranks && (
                <p className={best ? 'new-best row' : 'quiet'}>
                  {best && <Sparkles />}
                  {best && 'New best! '}
                  {result ? placeOf(result.placing) : isPractice(round) && fairnessOf(round).reason}
                </p>
              )}
            </div>
            {!isPractice(round) && <Medals view={view} score={line.status.score} />}
            <RaceResult round={round} />
            {hasScore(game) && <Story round={round} board={board ?? null} />}
          </div>
          <div>
            <ChallengeResult round={round} />
            {ranks && board && board.total > 0 && (!round.challenge || countsForTopTen(round)) && (
              <TopTen board={board} result={result} />
            )}
          </div>
        </div>
        <div className="next-steps">
          <button className="primary" onClick={() => starter.playNext(session)}>
            {nextStage(session) ? `Next ${stageWord(view).toLowerCase()}` : again}
            <kbd aria-hidden>Enter</kbd>
          </button>
          {game.levels && <LevelSteps line={line} />}
          {clearedAlone ? (
            <StageSteps result={cleared} />
          ) : (
            <>
              <CommandButton command="rewind">Watch</CommandButton>
              <CommandButton command="try-again">Try that again</CommandButton>
            </>
          )}
          {view.stages && <MapButton />}
          <LogbookButton />
          <ShareButton />
        </div>
        <IconButton
          className="hide-ending"
          icon={EyeOff}
          label="Hide, to see the field"
          onClick={onHide}
        />
      </section>
    </>
  );
}

function placeOf({ row, board, entered }: Placing): string {
  const place = `${ordinal(row.rank)} of ${grouped(board.total)}`;
  return entered ? place : `Its best ending stands: ${place}`;
}
