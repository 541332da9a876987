import { Zap } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { isSameRound } from '../../../shared/engine/history/identity';
import type { Line } from '../../../shared/engine/history/line';
import type { Round } from '../../../shared/engine/history/round';
import { ownerOf, rowKeyOf } from '../../../shared/scores/score-row';
import type { Leaderboard } from '../../../shared/store/scores/leaderboards';
import { t } from '../../../shared/text/translate';
import { grouped } from '../../../shared/text/wording';
import { useLoaded } from '../../components/use-loaded';
import { useServices, type Services } from '../../components/use-services';
import { storyOf } from '../../session/results/round-story';
import { readRoundIfSound } from '../../session/starting/read-round';
import { useSession } from '../use-session';
import { ScorePlot } from './score-plot';
import './story.css';

interface Props {
  readonly round: Round;
  readonly board: Leaderboard | null;
}

/** How a round with a score went: the game's own figures, its course, and its best moment. */
export function Story({ round, board }: Props): ReactNode {
  const { host } = useServices();
  const { view } = useSession();
  const { line } = round;
  const story = useLoaded(useCallback((_, signal) => storyOf(view, line, signal), [view, line]));
  const best = useOwnBest(round, board);
  const moment = story?.bestMoment;

  const watchFrom = (frame: number): void =>
    host.withMachine((machine) => {
      machine.rewind();
      machine.seek(frame);
      machine.play();
    });

  return (
    <>
      {view.figures && (
        <dl className="story-figures">
          {story?.figures.map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{typeof value === 'number' ? grouped(value) : value}</dd>
            </div>
          ))}
        </dl>
      )}
      <div className="course">
        {/* A race has a plot of its own. */}
        {!round.ghost && (line.status.score > 0 || best) && (
          <ScorePlot
            line={line}
            ghost={best}
            names={[
              t('Score'),
              line.status.score > (best?.status.score ?? 0) ? t('Old best') : t('Your best'),
            ]}
          />
        )}
        {line.status.score > 0 && (
          <button className="small best-moment" onClick={() => moment && watchFrom(moment.from)}>
            {t('Best moment')} <Zap /> {moment && <b>+{grouped(moment.points)}</b>}
          </button>
        )}
      </div>
    </>
  );
}

/** The player's highest round on a board, other than this one, if its replay is there. */
function useOwnBest({ id, line }: Round, board: Leaderboard | null): Line | undefined {
  const { playerId } = useServices().settings;
  const key = { id, seed: line.definition.seed };
  const { token, name = '' } =
    board?.top.find((row) => ownerOf(row) === playerId && !isSameRound(rowKeyOf(row), key))?.file ??
    {};
  return useLoaded(
    useCallback(
      async ({ platform }: Services, signal: AbortSignal) =>
        token ? (await readRoundIfSound(platform, { token, name }, signal))?.line : undefined,
      [token, name],
    ),
  );
}
