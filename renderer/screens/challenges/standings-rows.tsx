import { Ghost, Play, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { StandingsTable } from '../../../shared/challenges/standings';
import type { KeptContender } from '../../../shared/store/tables/challenge-tables';
import { grouped } from '../../../shared/text/wording';
import { useServices } from '../../components/use-services';
import { IconButton } from '../../ui/icon-button';
import { attemptText, contenderName } from '../../ui/phrases';
import { RankingRow, RankingTable } from '../ranking-table';
import '../scores/scores-screen.css';

const ROWS_AT_A_TIME = 100;

interface Props {
  readonly table: StandingsTable<KeptContender>;
  /** Whether to say which rules it is for, as there is another table beside it. */
  readonly namesRules: boolean;
}

/** One board of a challenge, with Watch and Race on every row. */
export function StandingsRows({ table, namesRules }: Props): ReactNode {
  const { opener, challenges, settings } = useServices();
  const [limit, setLimit] = useState(ROWS_AT_A_TIME);
  const isOwn = ({ owner }: KeptContender): boolean => owner === settings.playerId;
  const rows = table.rows.filter((row, index) => index < limit || isOwn(row));

  return (
    <>
      <RankingTable
        aria-label="Standings"
        board={table.board}
        caption={namesRules ? `Rules ${table.definition.id.rules}` : undefined}
        details={['Try']}
      >
        {rows.map((row) => (
          <RankingRow
            key={row.file.token}
            row={row}
            name={<bdi>{contenderName(row)}</bdi>}
            own={isOwn(row)}
          >
            <td className="attempt" data-first={row.attempt === 1}>
              {attemptText(row.attempt)}
            </td>
            <td>
              <div className="row">
                <button className="small" onClick={() => void opener.watch(row.file)}>
                  <Play />
                  Watch
                </button>
                <button className="small" onClick={() => void opener.race(row.file)}>
                  <Ghost />
                  Race
                </button>
                <IconButton
                  className="small"
                  icon={X}
                  label="Take off the table"
                  onClick={() => void challenges.remove(row)}
                />
              </div>
            </td>
          </RankingRow>
        ))}
      </RankingTable>
      {rows.length < table.rows.length && (
        <button className="plain" onClick={() => setLimit(limit + ROWS_AT_A_TIME)}>
          Show more of the {grouped(table.rows.length)}
        </button>
      )}
    </>
  );
}
