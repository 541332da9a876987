import { BadgeCheck, Ghost, Play, TriangleAlert } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import type { Leaderboard, RankedScore } from '../../../shared/ipc';
import { messageOf } from '../../../shared/refusal';
import { grouped } from '../../../shared/text/wording';
import { useLoaded } from '../../components/use-loaded';
import { useServices, type Services } from '../../components/use-services';
import type { Platform } from '../../services/platform';
import { fetchReplay, simulateReplay } from '../../session/read-round';
import { IconButton } from '../../ui/icon-button';
import { dateText } from '../../ui/phrases';
import { flawOf } from './proof';

/** A board's top 10, each row with its proof and a way to watch it. */
export function ScoreTable({ board }: { readonly board: Leaderboard }): ReactNode {
  const rewound = board.id.board === 'rewound';
  return (
    <table className="score-table" aria-label="Top 10">
      <thead className="eyebrow">
        <tr>
          <th className="rank">Rank</th>
          <th className="name">Name</th>
          <th className="figure">Score</th>
          {rewound && <th className="figure">Rewinds</th>}
          <th>Date</th>
          <th>Proof</th>
          <th>
            <span className="spoken">Replay</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {board.top.map((row) => (
          <Row key={`${row.rank} ${row.score} ${row.replay}`} row={row} rewound={rewound} />
        ))}
      </tbody>
    </table>
  );
}

function Row({
  row,
  rewound,
}: {
  readonly row: RankedScore;
  readonly rewound: boolean;
}): ReactNode {
  const { opener } = useServices();
  const { rank, name, score, rewinds, date, file } = row;
  return (
    <tr>
      <th scope="row" className="rank">
        <span data-rank={rank}>{rank}</span>
      </th>
      <td className="name clipped">
        <bdi>{name}</bdi>
      </td>
      <td className="figure points">{grouped(score)}</td>
      {rewound && <td className="figure quiet">{grouped(rewinds)}</td>}
      <td className="date clipped quiet">{dateText(date)}</td>
      <td className="proof">
        <Proof row={row} />
      </td>
      <td>
        <div className="row">
          <button
            className="small"
            disabled={!file}
            onClick={() => file && void opener.watch(file)}
          >
            <Play />
            Watch
          </button>
          <IconButton
            className="small"
            icon={Ghost}
            label="Race"
            disabled={!file}
            onClick={() => file && void opener.race(file)}
          />
        </div>
      </td>
    </tr>
  );
}

function Proof({ row }: { readonly row: RankedScore }): ReactNode {
  const { notifier } = useServices();
  const flaw = useLoaded(
    useCallback(
      ({ platform }: Services, signal: AbortSignal) => check(platform, row, signal),
      [row],
    ),
  );
  if (!row.file) return <span className="quiet">No replay</span>;
  if (flaw === undefined) return <span className="quiet">Checking…</span>;
  if (flaw === null) {
    return (
      <span className="verified row" title="Its replay simulates to this score.">
        <BadgeCheck />
        Verified
      </span>
    );
  }
  const explain = (): void =>
    notifier.tell({ kind: 'problem', text: `Number ${row.rank} is not proved. ${flaw}` });
  return (
    <button className="unproved small plain" title={flaw} onClick={explain}>
      <TriangleAlert />
      Does not match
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
    return flawOf(row, await simulateReplay(await fetchReplay(platform, row.file, signal), signal));
  } catch (error) {
    return messageOf(error);
  }
}
