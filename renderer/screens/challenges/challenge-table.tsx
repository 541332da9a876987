import { Download, FilePlus, FolderPlus, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { rankAll } from '../../../shared/challenges/standings';
import type { Challenge } from '../../../shared/engine/history/challenge';
import type { BoardKind } from '../../../shared/scores/score-row';
import type { KeptContender } from '../../../shared/store/tables/challenge-tables';
import { useServices } from '../../components/use-services';
import { Choice } from '../../ui/choice';
import { EmptyState } from '../../ui/empty-state';
import { IconButton } from '../../ui/icon-button';
import { BOARD_MEANINGS } from '../../ui/standings';
import { IntakeReport } from './intake-report';
import { StandingsRows } from './standings-rows';

interface Props {
  readonly challenge: Challenge;
  readonly contenders: readonly KeptContender[] | undefined;
}

/** A challenge's table, with the ways to narrow it, add to it and export it. */
export function ChallengeTable({ challenge, contenders }: Props): ReactNode {
  const { platform, challenges, saver } = useServices();
  const [chosenBoard, setBoard] = useState<BoardKind | null>(null);
  const [firstOnly, setFirstOnly] = useState(false);
  const tables = rankAll(contenders ?? [], firstOnly ? 'first' : 'all');
  const board = chosenBoard ?? tables[0]?.board ?? 'pure';
  const shown = tables.filter((table) => table.board === board);
  const option = (kind: BoardKind, title: string): [BoardKind, string, string] => {
    const count = tables.flatMap((table) => (table.board === kind ? table.rows : [])).length;
    return [kind, count > 0 ? `${title} (${count})` : title, BOARD_MEANINGS[kind]];
  };
  const exportCsv = (): Promise<void> =>
    saver.save('csv', challenge.name, async (file) => {
      const { toCsv } = await import('../../../shared/challenges/handout');
      const { standingsSheet } = await import('../../../shared/challenges/standings-export');
      // Without the mark, Excel reads UTF-8 as the system's code page.
      const csv = `\ufeff${toCsv(standingsSheet(tables))}`;
      await platform.request('bytes:save', file, new TextEncoder().encode(csv));
    });

  return (
    <>
      <div className="table-tools row">
        {contenders && contenders.length > 0 && (
          <>
            <Choice
              label="Board"
              options={[option('pure', 'Pure'), option('rewound', 'Rewound')]}
              value={board}
              onChange={setBoard}
            />
            <label className="row" title="Only each player’s first try, as their file declares it">
              <input
                type="checkbox"
                checked={firstOnly}
                onChange={({ target }) => setFirstOnly(target.checked)}
              />
              First tries only
            </label>
          </>
        )}
        <button className="last" onClick={() => void challenges.pick(challenge, 'replays')}>
          <FilePlus />
          Add files
        </button>
        <IconButton
          icon={FolderPlus}
          label="Add a folder"
          onClick={() => void challenges.pick(challenge, 'replay-folders')}
        />
        {tables.length > 0 && (
          <IconButton icon={Download} label="Export as CSV" onClick={() => void exportCsv()} />
        )}
      </div>
      <div className="surface">
        <IntakeReport challenge={challenge} />
        {shown.map((table) => (
          <StandingsRows
            key={table.definition.id.rules}
            table={table}
            namesRules={shown.length > 1}
          />
        ))}
        {contenders && shown.length === 0 && (
          <EmptyState
            icon={Users}
            title={
              contenders.length > 0
                ? `No ${board} ${firstOnly ? 'first tries' : 'rounds'} yet`
                : 'Nobody has finished it yet'
            }
          >
            <p>
              {board === 'pure'
                ? 'Rounds with no rewind stand here.'
                : 'Races and rounds with a rewind stand here.'}{' '}
              Drop your friends’ replays on the window, or a folder of them: each is played through,
              and ranked by what it really scores.
            </p>
          </EmptyState>
        )}
      </div>
    </>
  );
}
