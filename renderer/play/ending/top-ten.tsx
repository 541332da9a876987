import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { TOP_ROWS } from '../../../shared/scores/score-row';
import type { Leaderboard, RankedScore } from '../../../shared/store/scores/leaderboards';
import { shownPlayer } from '../../../shared/text/player-name';
import { msg, t } from '../../../shared/text/translate';
import { grouped } from '../../../shared/text/wording';
import { useServices } from '../../components/use-services';
import type { ScoreResult } from '../../session/results/shown-results';
import { IconButton } from '../../ui/icon-button';
import { NameField } from '../../ui/name-field';
import { BOARD_MEANINGS } from '../../wording/standings';
import { focusPlayfield } from '../playfield';
import { useSession } from '../use-session';
import './top-ten.css';

const CAPTIONS = { pure: msg('Pure top 10'), rewound: msg('Rewound top 10') };

interface Props {
  readonly board: Leaderboard;
  readonly result: ScoreResult | null;
}

/** A board's top 10 in brief, with the round just played marked, or below it if it is further down. */
export function TopTen({ board, result }: Props): ReactNode {
  const own = result?.placing.row;
  const rows = own && own.rank > TOP_ROWS ? [...board.top, own] : board.top;
  return (
    <table className="top-ten">
      <caption className="eyebrow" title={t(BOARD_MEANINGS[board.id.board])}>
        {t(CAPTIONS[board.id.board])}
      </caption>
      <tbody>
        {rows.map((row) => (
          <Row key={row.rank} row={row} result={row.rank === own?.rank ? result : null} />
        ))}
      </tbody>
    </table>
  );
}

function Row({
  row,
  result,
}: {
  readonly row: RankedScore;
  readonly result: ScoreResult | null;
}): ReactNode {
  const { opener, results } = useServices();
  const session = useSession();
  const { rank, name, score, file } = row;
  return (
    <tr aria-current={result !== null}>
      <th scope="row">{rank}</th>
      <td className="name clipped">
        {result ? (
          <NameField
            name={shownPlayer(name)}
            onChange={(to) => results.rename(session, result, to)}
            onDone={focusPlayfield}
          />
        ) : (
          <bdi>{shownPlayer(name)}</bdi>
        )}
      </td>
      <td className="figure">{grouped(score)}</td>
      <td>
        {file && (
          <IconButton
            icon={Play}
            label={t('Watch number {rank, number}', { rank })}
            onClick={() => void opener.watch(file)}
          />
        )}
      </td>
    </tr>
  );
}
