import { Ghost, Play, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { KeptContender } from '../../../shared/channels/challenges';
import type { StandingsTable } from '../../../shared/challenges/standings';
import type { Challenge } from '../../../shared/engine/challenge';
import { grouped } from '../../../shared/text/wording';
import { useServices } from '../../components/use-services';
import { IconButton } from '../../ui/icon-button';
import { attemptText, contenderName } from '../../ui/phrases';
import '../scores/scores-screen.css';

const ROWS_AT_A_TIME = 100;

interface Props {
  readonly challenge: Challenge;
  readonly table: StandingsTable<KeptContender>;
  /** Whether to say which rules it is for, as there is another table beside it. */
  readonly namesRules: boolean;
}

/** One board of a challenge, with Watch and Race on every row. */
export function StandingsRows({ challenge, table, namesRules }: Props): ReactNode {
  const { opener, challenges, settings } = useServices();
  const [limit, setLimit] = useState(ROWS_AT_A_TIME);
  const isOwn = ({ owner }: KeptContender): boolean => owner === settings.playerId;
  const rows = table.rows.filter((row, index) => index < limit || isOwn(row));
  const rewound = table.board === 'rewound';
  return (
    <>
      <table className="score-table" aria-label="Standings">
        {namesRules && <caption className="eyebrow">Rules {table.definition.id.rules}</caption>}
        <thead className="eyebrow">
          <tr>
            <th className="rank">Rank</th>
            <th className="name">Name</th>
            <th className="figure">Score</th>
            {rewound && <th className="figure">Rewinds</th>}
            <th>Try</th>
            <th>
              <span className="spoken">Replay</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.file.token} aria-current={isOwn(row)}>
              <th scope="row" className="rank">
                <span data-rank={row.rank}>{row.rank}</span>
              </th>
              <td className="name clipped">
                <bdi>{contenderName(row)}</bdi>
              </td>
              <td className="figure points">{grouped(row.score)}</td>
              {rewound && <td className="figure quiet">{grouped(row.rewinds)}</td>}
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
                    onClick={() => void challenges.remove(challenge, row)}
                  />
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length < table.rows.length && (
        <button className="plain" onClick={() => setLimit(limit + ROWS_AT_A_TIME)}>
          Show more of the {grouped(table.rows.length)}
        </button>
      )}
    </>
  );
}
