import { ChartLine, ChevronLeft, ChevronRight, Eraser, LocateFixed, Trophy } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { rulesKey } from '../../../shared/engine/game';
import {
  boardOf,
  ownerOf,
  TOP_ROWS,
  type BoardId,
  type BoardKind,
} from '../../../shared/scores/score-row';
import type { Leaderboard } from '../../../shared/store/scores/leaderboards';
import { grouped } from '../../../shared/text/wording';
import { Medals } from '../../components/awards';
import { useFresh } from '../../components/use-loaded';
import { useServices, type Services } from '../../components/use-services';
import { fullTitle } from '../../games/catalogue';
import type { GameView } from '../../games/game-view';
import { EmptyState } from '../../ui/empty-state';
import { IconButton } from '../../ui/icon-button';
import { counted, ordinal } from '../../ui/phrases';
import { ScoreEdits } from './score-edits';
import { ScoreTable } from './score-table';

/** Which board to show. */
export interface Chosen {
  readonly view: GameView;
  readonly kind: BoardKind;
}

interface BoardPage {
  readonly board: Leaderboard;
  readonly page: number;
  /** Of the best row of whoever is playing. */
  readonly ownRank: number | null;
}

const WARNINGS_SHOWN = 3;

/** A board, ten rows at a time, and what can be done with it. */
export function OneBoard({ view, kind }: Chosen): ReactNode {
  const services = useServices();
  const { starter, navigation } = services;
  const [wanted, turnTo] = useState(0);
  const [loaded, reload] = useFresh(
    useCallback(
      (needs: Services) => loadPage(needs, { ...view.game.id, board: kind }, wanted),
      [view, kind, wanted],
    ),
  );
  if (!loaded) return <div className="surface" />;
  const { board, page, ownRank } = loaded;
  const { total, warnings } = board;
  const edits = new ScoreEdits(services, reload);
  const rounds = kind === 'pure' ? 'without going back in time' : 'after going back in time';
  return (
    <>
      <div className="surface">
        {total > 0 ? (
          <ScoreTable board={board} ownRank={ownRank} edits={edits} />
        ) : (
          <EmptyState icon={Trophy} title="No scores yet">
            <p>
              Finish a round of {fullTitle(view)} {rounds}, and it will stand here with its replay.
            </p>
            <Medals view={view} />
            <button className="primary" onClick={() => starter.startMode(view)}>
              Play {view.game.title}
            </button>
          </EmptyState>
        )}
      </div>
      <div className="board-tools row">
        <div className="footnotes" role="status">
          <Warnings warnings={warnings} />
          {total > 0 && (
            <p className="quiet">
              {counted(total, 'round')} finished {rounds}.
            </p>
          )}
        </div>
        {total > TOP_ROWS && <Pager page={page} total={total} onTurn={turnTo} />}
        {total > TOP_ROWS && ownRank !== null && (
          <button className="small" onClick={() => turnTo(pageOf(ownRank))}>
            <LocateFixed />
            You are {ordinal(ownRank)}
          </button>
        )}
        <button className="small" onClick={() => navigation.showSheet('statistics')}>
          <ChartLine />
          Statistics
        </button>
        {total > 0 && (
          <button className="small plain" onClick={() => void edits.clear(board, fullTitle(view))}>
            <Eraser />
            Clear board
          </button>
        )}
      </div>
    </>
  );
}

function Warnings({ warnings }: Pick<Leaderboard, 'warnings'>): ReactNode {
  const unshown = warnings.length - WARNINGS_SHOWN;
  const more = unshown > 0 ? [`And ${grouped(unshown)} more.`] : [];
  return [...warnings.slice(0, WARNINGS_SHOWN), ...more].map((warning) => (
    <p key={warning} className="problem">
      {warning}
    </p>
  ));
}

interface PagerProps {
  readonly page: number;
  readonly total: number;
  readonly onTurn: (page: number) => void;
}

// The buttons go round instead of being disabled, which would drop the keyboard's focus.
function Pager({ page, total, onTurn }: PagerProps): ReactNode {
  const pages = pageOf(total) + 1;
  const turn = (by: number): void => onTurn((page + by + pages) % pages);
  return (
    <div className="pager row">
      <IconButton
        className="small"
        icon={ChevronLeft}
        label="Previous ten"
        onClick={() => turn(-1)}
      />
      <span role="status">
        {grouped(page * TOP_ROWS + 1)}–{grouped(Math.min(total, (page + 1) * TOP_ROWS))}
      </span>
      <IconButton className="small" icon={ChevronRight} label="Next ten" onClick={() => turn(1)} />
    </div>
  );
}

function pageOf(rank: number): number {
  return Math.max(0, Math.ceil(rank / TOP_ROWS) - 1);
}

async function loadPage(services: Services, id: BoardId, page: number): Promise<BoardPage> {
  const { platform, settings } = services;
  const board = await platform.request('scores:board', id, page * TOP_ROWS);
  // Rows may have gone since that page was turned to.
  if (page > pageOf(board.total)) return loadPage(services, id, pageOf(board.total));
  const own = (await platform.request('scores:bests')).find(
    (row) =>
      ownerOf(row) === settings.playerId &&
      rulesKey(row) === rulesKey(id) &&
      boardOf(row.rewinds) === id.board,
  );
  return { board, page, ownRank: own?.rank ?? null };
}
