import { Trophy } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import type { RankedScore } from '../../../shared/ipc';
import { boardOf, type BoardKind } from '../../../shared/scores/score-row';
import { grouped } from '../../../shared/text/wording';
import { Medals } from '../../components/awards';
import { useFresh, useLoaded } from '../../components/use-loaded';
import { useServices, type Services } from '../../components/use-services';
import { findView, fullTitle, isNewest } from '../../games/catalogue';
import type { GameView } from '../../games/game-view';
import { VIEWS } from '../../games/registry';
import { Choice } from '../../ui/choice';
import { EmptyState } from '../../ui/empty-state';
import { Page } from '../page';
import { ScoreTable } from './score-table';
import './scores-screen.css';

interface Chosen {
  readonly view: GameView;
  readonly kind: BoardKind;
}

const SCORED = VIEWS.filter(({ game }) => game.scored);
const WARNINGS_SHOWN = 3;

/** The all-time top 10 of each board. */
export function ScoresScreen(): ReactNode {
  const first = useLoaded(firstChoice);
  return <Page screen="scores">{first && <Boards first={first} />}</Page>;
}

function Boards({ first }: { readonly first: Chosen }): ReactNode {
  const [{ view, kind }, choose] = useState(first);
  const modes = SCORED.filter(({ game }) => game.title === view.game.title);
  const games = SCORED.filter((v) => v === SCORED.find(({ game }) => game.title === v.game.title));
  return (
    <>
      <div className="choices row">
        <Choice
          label="Game"
          options={games.map((option) => [option, option.game.title])}
          value={modes[0] ?? view}
          onChange={(option) => choose({ view: option, kind })}
        />
        <Choice
          label="Mode"
          options={modes.map((option) => [option, modeName(option)])}
          value={view}
          onChange={(option) => choose({ view: option, kind })}
        />
        <Choice<BoardKind>
          label="Board"
          options={[
            ['pure', 'Pure'],
            ['rewound', 'Rewound'],
          ]}
          value={kind}
          onChange={(option) => choose({ view, kind: option })}
        />
      </div>
      <OneBoard view={view} kind={kind} />
    </>
  );
}

function OneBoard({ view, kind }: Chosen): ReactNode {
  const { starter } = useServices();
  const [board] = useFresh(
    useCallback(
      ({ platform }: Services) =>
        platform.request('scores:board', { ...view.game.id, board: kind }),
      [view, kind],
    ),
  );
  if (!board) return <div className="surface" />;
  const { total, warnings } = board;
  const rounds = kind === 'pure' ? 'without going back in time' : 'after going back in time';
  const unshown = warnings.length - WARNINGS_SHOWN;
  return (
    <>
      <div className="surface">
        {total > 0 ? (
          <ScoreTable board={board} />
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
      <div className="footnotes" role="status">
        {warnings.slice(0, WARNINGS_SHOWN).map((warning) => (
          <p key={warning} className="problem">
            {warning}
          </p>
        ))}
        {unshown > 0 && <p className="problem">And {grouped(unshown)} more.</p>}
        {total > 0 && (
          <p className="quiet">
            {grouped(total)} {total === 1 ? 'round' : 'rounds'} finished {rounds}.
          </p>
        )}
      </div>
    </>
  );
}

function modeName(view: GameView): string {
  return isNewest(view) ? view.modeTitle : `${view.modeTitle}, rules ${view.game.id.rules}`;
}

/** The board that the player most likely wants: of the round in the window, or of the latest best. */
async function firstChoice({ platform, notifier, host }: Services): Promise<Chosen | undefined> {
  const bests = (await notifier.attempt(() => platform.request('scores:bests'))) ?? [];
  const current = SCORED.find((view) => view === host.current?.view);
  const fits = (row: RankedScore): boolean =>
    current ? findView(row) === current : !!findView(row);
  const [latest] = bests.filter(fits).sort((a, b) => b.date.localeCompare(a.date));
  const view =
    current ?? SCORED.find((scored) => latest && scored === findView(latest)) ?? SCORED[0];
  const round = current && host.current?.machine.round;
  const ended = round?.ranked && round.line.status.over ? round : latest;
  return view && { view, kind: boardOf(ended?.rewinds ?? 0) };
}
