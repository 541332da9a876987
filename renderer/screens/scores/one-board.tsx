import {
  ChartLine,
  ChevronLeft,
  ChevronRight,
  Eraser,
  LocateFixed,
  Trophy,
  Users,
} from 'lucide-react';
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
import { msg, t } from '../../../shared/text/translate';
import { grouped } from '../../../shared/text/wording';
import { Medals } from '../../components/awards';
import { useFresh } from '../../components/use-loaded';
import { useServices, type Services } from '../../components/use-services';
import { fullTitle } from '../../games/catalogue';
import type { GameView } from '../../games/game-view';
import { EmptyState } from '../../ui/empty-state';
import { IconButton } from '../../ui/icon-button';
import { ordinal } from '../../wording/phrases';
import { BOARD_MEANINGS } from '../../wording/standings';
import { ScoreEdits } from './score-edits';
import { ScoreTable } from './score-table';

/** Which board to show. */
export interface Chosen {
  readonly view: GameView;
  readonly kind: BoardKind;
}

/** Whether a board shows every score, or each player's best alone. */
export type Rows = 'all' | 'bests';

interface Props extends Chosen {
  readonly rows: Rows;
  readonly onRows: (rows: Rows) => void;
}

interface BoardPage {
  readonly board: Leaderboard;
  readonly page: number;
  /** Of the best row of whoever is playing. */
  readonly ownRank: number | null;
}

const WARNINGS_SHOWN = 3;

const INVITATIONS: Readonly<Record<BoardKind, string>> = {
  pure: msg('Finish a round without rewinding, and your score will appear here.'),
  rewound: msg('Rewind a mistake and finish the round, and your score will appear here.'),
};

/** A board, ten rows at a time, and what can be done with it. */
export function OneBoard({ view, kind, rows, onRows }: Props): ReactNode {
  const services = useServices();
  const { starter, navigation } = services;
  const [wanted, turnTo] = useState(0);
  const [loaded, reload] = useFresh(
    useCallback(
      (needs: Services) => loadPage(needs, { ...view.game.id, board: kind }, rows, wanted),
      [view, kind, rows, wanted],
    ),
  );
  if (!loaded) return <div className="surface" />;
  const { board, page, ownRank } = loaded;
  const { total, warnings } = board;
  const edits = new ScoreEdits(services, reload);
  return (
    <>
      <div className="surface">
        {total > 0 ? (
          <ScoreTable board={board} ownRank={ownRank} edits={edits} />
        ) : (
          <EmptyState icon={Trophy} title={t('No scores yet')}>
            <p>{t(INVITATIONS[kind])}</p>
            <Medals view={view} />
            <button className="primary" onClick={() => starter.startMode(view)}>
              {t('Play {game}', { game: t(view.game.title) })}
            </button>
          </EmptyState>
        )}
      </div>
      <div className="board-tools row">
        <div className="footnotes" role="status">
          <Warnings warnings={warnings} />
          <p className="quiet">{t(BOARD_MEANINGS[kind])}</p>
        </div>
        {total > TOP_ROWS && <Pager page={page} total={total} onTurn={turnTo} />}
        {total > TOP_ROWS && ownRank !== null && (
          <button className="small" onClick={() => turnTo(pageOf(ownRank))}>
            <LocateFixed />
            {t('You are {rank}', { rank: ordinal(ownRank) })}
          </button>
        )}
        <button
          className="small"
          aria-pressed={rows === 'bests'}
          onClick={() => onRows(rows === 'all' ? 'bests' : 'all')}
        >
          <Users />
          {t('Best of each player')}
        </button>
        <button className="small" onClick={() => navigation.showSheet('statistics')}>
          <ChartLine />
          {t('Statistics')}
        </button>
        {total > 0 && rows === 'all' && (
          <button className="small plain" onClick={() => void edits.clear(board, fullTitle(view))}>
            <Eraser />
            {t('Clear board')}
          </button>
        )}
      </div>
    </>
  );
}

function Warnings({ warnings }: Pick<Leaderboard, 'warnings'>): ReactNode {
  const unshown = warnings.length - WARNINGS_SHOWN;
  const more =
    unshown > 0
      ? [
          t('{count, plural, one {There is # more problem.} other {There are # more problems.}}', {
            count: unshown,
          }),
        ]
      : [];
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
        label={t('Previous ten')}
        onClick={() => turn(-1)}
      />
      <span role="status">
        {grouped(page * TOP_ROWS + 1)}–{grouped(Math.min(total, (page + 1) * TOP_ROWS))}
      </span>
      <IconButton
        className="small"
        icon={ChevronRight}
        label={t('Next ten')}
        onClick={() => turn(1)}
      />
    </div>
  );
}

function pageOf(rank: number): number {
  return Math.max(0, Math.ceil(rank / TOP_ROWS) - 1);
}

async function loadPage(
  services: Services,
  id: BoardId,
  rows: Rows,
  page: number,
): Promise<BoardPage> {
  const { platform, settings } = services;
  const call = rows === 'all' ? 'scores:board' : 'scores:board-of-bests';
  const board = await platform.request(call, id, page * TOP_ROWS);
  // Rows may have gone since that page was turned to.
  if (page > pageOf(board.total)) return loadPage(services, id, rows, pageOf(board.total));
  const candidates = rows === 'all' ? await platform.request('scores:bests') : board.top;
  const own = candidates.find(
    (row) =>
      ownerOf(row) === settings.playerId &&
      rulesKey(row) === rulesKey(id) &&
      boardOf(row.rewinds) === id.board,
  );
  return { board, page, ownRank: own?.rank ?? null };
}
