import { Sparkles } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Round } from '../../shared/engine/round';
import type { Placing } from '../../shared/ipc';
import { boardOf } from '../../shared/scores/score-row';
import { grouped } from '../../shared/text/wording';
import { useLoaded } from '../components/use-loaded';
import { useServices, type Services } from '../components/use-services';
import { verdictOf } from '../games/verdict';
import { nextStage } from '../session/round-starter';
import { isNewBest } from '../session/score-submitter';
import { ordinal } from '../ui/phrases';
import { ChallengeResult } from './challenge-result';
import { CommandButton } from './command-button';
import { Confetti } from './confetti';
import { LevelResult, LevelSteps } from './level-result';
import { RaceResult } from './race-result';
import { TopTen } from './top-ten';
import { useHud, useSession } from './use-session';
import './ending.css';

/** The end of a round, beside the board: the score, its rank, the top 10, and what to do next. */
export function Ending(): ReactNode {
  const round = useHud((hud) => (hud.over ? hud.round : null));
  return round && <Outcome round={round} />;
}

function Outcome({ round }: { readonly round: Round }): ReactNode {
  const { starter } = useServices();
  const session = useSession();
  const { line, rewinds } = round;
  const { game } = line;
  const result = useStore(session.result, (latest) => (latest?.line === line ? latest : null));
  const listed = useLoaded(
    useCallback(
      async ({ platform }: Services) =>
        game.scored
          ? platform.request('scores:board', { ...game.id, board: boardOf(rewinds) })
          : null,
      [game, rewinds],
    ),
  );
  const board = result?.standing.board ?? listed;
  const best = result !== null && isNewBest(result);
  const again = session.ghost && !session.watching ? 'Rematch' : 'Play again';
  const { stages } = session.view;
  const stageName = stages && game.options[stages.option]?.label.toLowerCase();

  return (
    <section className="ending" aria-label="End of round" data-scored={game.scored}>
      {best && <Confetti />}
      <div className="outcome" role="status">
        <h2>{verdictOf(session.view, line)}</h2>
        {game.levels && <LevelResult line={line} />}
        {game.scored && <p className="points">{grouped(line.status.score)}</p>}
        {game.scored && (
          <p className={best ? 'new-best row' : 'quiet'}>
            {best && <Sparkles />}
            {best && 'New best! '}
            {result ? placeOf(result.standing) : !round.ranked && 'This round is unranked.'}
          </p>
        )}
      </div>
      <RaceResult round={round} />
      <ChallengeResult round={round} />
      {game.scored && board && round.challenge?.unseen !== false && (
        <TopTen board={board} result={result} />
      )}
      <div className="next-steps">
        <button className="primary" onClick={() => starter.playNext(session)}>
          {nextStage(session) ? `Next ${stageName}` : again}
          <kbd aria-hidden>Enter</kbd>
        </button>
        {game.levels && <LevelSteps line={line} />}
        <CommandButton command="rewind" showKey>
          Watch
        </CommandButton>
        <CommandButton command="try-again" showKey>
          Try that again
        </CommandButton>
      </div>
    </section>
  );
}

function placeOf({ row, board, entered }: Placing): string {
  const place = `${ordinal(row.rank)} of ${grouped(board.total)}`;
  return entered ? place : `Its best ending stands: ${place}`;
}
