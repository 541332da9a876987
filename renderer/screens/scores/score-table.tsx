import { BadgeCheck, Ellipsis, Ghost, Pencil, Play, Trash2, TriangleAlert } from 'lucide-react';
import { useCallback, useRef, useState, type ReactNode } from 'react';
import { messageOf } from '../../../shared/refusal';
import type { Leaderboard, RankedScore } from '../../../shared/store/scores/leaderboards';
import { shownPlayer } from '../../../shared/text/player-name';
import { t } from '../../../shared/text/translate';
import { useLoaded } from '../../components/use-loaded';
import { useServices, type Services } from '../../components/use-services';
import type { Platform } from '../../services/platform';
import { playFile } from '../../session/starting/read-round';
import { IconButton } from '../../ui/icon-button';
import { Menu } from '../../ui/menu';
import { NameField } from '../../ui/name-field';
import { dateText } from '../../wording/phrases';
import { RankingRow, RankingTable } from '../ranking-table';
import type { ScoreEdits } from './score-edits';
import { flawOf } from './verification';

interface Props {
  readonly board: Leaderboard;
  /** The row to mark as the player's own best. */
  readonly ownRank: number | null;
  readonly edits: ScoreEdits;
}

/** Ten rows of a board, each checked against its replay, and with a way to watch it. */
export function ScoreTable({ board, ownRank, edits }: Props): ReactNode {
  const from = board.top[0]?.rank ?? 1;

  return (
    <RankingTable
      aria-label={from === 1 ? t('Top 10') : t('From number {rank, number}', { rank: from })}
      board={board.id.board}
      // Translators: "Check" heads the column that says whether a score's replay bears it out.
      details={[t('Date'), t('Check')]}
    >
      {board.top.map((row) => (
        <Row
          key={`${row.rank} ${row.score} ${row.replay}`}
          row={row}
          own={row.rank === ownRank}
          edits={edits}
        />
      ))}
    </RankingTable>
  );
}

interface RowProps {
  readonly row: RankedScore;
  readonly own: boolean;
  readonly edits: ScoreEdits;
}

function Row({ row, own, edits }: RowProps): ReactNode {
  const [naming, setNaming] = useState(false);
  const menu = useRef<HTMLButtonElement>(null);
  const { opener } = useServices();
  const { rank, name, date, file } = row;
  const field = (
    <span onBlur={() => setNaming(false)}>
      <NameField
        name={shownPlayer(name)}
        label={t('Name of number {rank, number}', { rank })}
        autoFocus
        onChange={(to) => void edits.rename(row, to)}
        onDone={() => menu.current?.focus()}
      />
    </span>
  );
  return (
    <RankingRow row={row} name={naming ? field : <bdi>{shownPlayer(name)}</bdi>} own={own}>
      <td className="date clipped quiet">{dateText(date)}</td>
      <td className="verification">
        <Verification row={row} />
      </td>
      <td>
        <div className="row">
          <button
            className="small"
            disabled={!file}
            onClick={() => file && void opener.watch(file)}
          >
            <Play />
            {t('Watch')}
          </button>
          <IconButton
            className="small"
            icon={Ghost}
            label={t('Race it')}
            disabled={!file}
            onClick={() => file && void opener.race(file)}
          />
          <Menu
            ref={menu}
            className="small"
            label={t('Edit number {rank, number}', { rank })}
            icon={Ellipsis}
            iconOnly
          >
            <button onClick={() => setNaming(true)}>
              <Pencil /> {t('Rename')}
            </button>
            <button onClick={() => void edits.delete(row)}>
              <Trash2 /> {t('Delete')}
            </button>
          </Menu>
        </div>
      </td>
    </RankingRow>
  );
}

function Verification({ row }: { readonly row: RankedScore }): ReactNode {
  const { notifier } = useServices();
  const flaw = useLoaded(
    useCallback(
      ({ platform }: Services, signal: AbortSignal) => check(platform, row, signal),
      [row],
    ),
  );
  if (!row.file) return <span className="quiet">{t('No replay')}</span>;
  if (flaw === undefined) return <span className="quiet">{t('Checking…')}</span>;
  if (flaw === null) {
    return (
      <span
        className="verified row"
        title={t('Its replay was played through, and it makes exactly this score.')}
      >
        <BadgeCheck />
        {t('Verified')}
      </span>
    );
  }
  const explain = (): void =>
    notifier.warn(
      t('Score number {rank, number} does not match its replay. {reason}', {
        rank: row.rank,
        reason: flaw,
      }),
    );
  return (
    <button className="mismatch small plain" title={flaw} onClick={explain}>
      <TriangleAlert />
      {t('Does not match')}
    </button>
  );
}

async function check(
  platform: Platform,
  row: RankedScore,
  signal: AbortSignal,
): Promise<string | null | undefined> {
  if (!row.file) return undefined;
  try {
    return flawOf(row, await playFile(platform, row.file, signal));
  } catch (error) {
    return messageOf(error);
  }
}
