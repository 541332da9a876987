import { Ghost, Play, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { StandingsTable } from '../../../shared/challenges/standings';
import type { KeptContender } from '../../../shared/store/tables/table-rows';
import { t } from '../../../shared/text/translate';
import { grouped } from '../../../shared/text/wording';
import { useServices } from '../../components/use-services';
import { IconButton } from '../../ui/icon-button';
import { attemptText, contenderName } from '../../wording/phrases';
import { RankingRow, RankingTable } from '../ranking-table';
import '../scores/scores-screen.css';

const ROWS_AT_A_TIME = 100;

interface Props {
  readonly table: StandingsTable<KeptContender>;
  /** Whether to say which rules it is for, as there is another table beside it. */
  readonly namesRules: boolean;
}

/** One board of a challenge, with a way to watch every row. */
export function StandingsRows({ table, namesRules }: Props): ReactNode {
  const { opener, challenges, settings } = useServices();
  const [limit, setLimit] = useState(ROWS_AT_A_TIME);
  const isOwn = ({ owner }: KeptContender): boolean => owner === settings.playerId;
  const rows = table.rows.filter((row, index) => index < limit || isOwn(row));
  const { board, definition } = table;
  const title = board === 'pure' ? t('Pure rounds') : t('Rewound rounds');
  const isEcho = rows.some(({ win }) => win);

  return (
    <>
      <RankingTable
        aria-label={title}
        // Going back is part of solving a puzzle, so Echo's rows do not count it.
        board={isEcho ? 'pure' : board}
        caption={
          namesRules
            ? t('{title}, under rules {rules}', { title, rules: definition.id.rules })
            : title
        }
        figure={isEcho ? t('Selves') : undefined}
        details={isEcho ? [t('Turns'), t('Try')] : [t('Try')]}
      >
        {rows.map((row) => (
          <RankingRow
            key={row.digest}
            row={row.win ? { ...row, score: row.win.selves, rewinds: 0 } : row}
            name={<bdi title={row.fileName}>{contenderName(row)}</bdi>}
            own={isOwn(row)}
          >
            {row.win && <td className="figure">{grouped(row.win.turns)}</td>}
            <td className="attempt" data-first={row.attempt === 1}>
              {attemptText(row.attempt)}
            </td>
            <td>
              <div className="row">
                <button className="small" onClick={() => void opener.watch(row.file)}>
                  <Play />
                  {t('Watch')}
                </button>
                {!isEcho && (
                  <button className="small" onClick={() => void opener.race(row.file)}>
                    <Ghost />
                    {t('Race it')}
                  </button>
                )}
                <IconButton
                  className="small"
                  icon={X}
                  label={t('Take off the table')}
                  onClick={() => void challenges.removeRow(row)}
                />
              </div>
            </td>
          </RankingRow>
        ))}
      </RankingTable>
      {rows.length < table.rows.length && (
        <button className="plain" onClick={() => setLimit(limit + ROWS_AT_A_TIME)}>
          {t('Show more')}
        </button>
      )}
    </>
  );
}
