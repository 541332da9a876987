import { useState, type ReactNode } from 'react';
import { isPractice } from '../../../shared/engine/history/fairness';
import { boardOf, type BoardKind } from '../../../shared/scores/score-row';
import type { RankedScore } from '../../../shared/store/scores/leaderboards';
import { t } from '../../../shared/text/translate';
import { useLoaded } from '../../components/use-loaded';
import type { Services } from '../../components/use-services';
import { findView, isNewest } from '../../games/catalogue';
import type { GameView } from '../../games/game-view';
import { VIEWS } from '../../games/registry';
import { Choice } from '../../ui/choice';
import { BOARD_MEANINGS } from '../../wording/standings';
import { Page } from '../page';
import { OneBoard, type Chosen, type Rows } from './one-board';
import './scores-screen.css';

const SCORED = VIEWS.filter(({ game }) => game.scored);

/** Every score there has been, board by board. */
export function ScoresScreen(): ReactNode {
  const first = useLoaded(firstChoice);
  return <Page screen="scores">{first && <Boards first={first} />}</Page>;
}

function Boards({ first }: { readonly first: Chosen }): ReactNode {
  const [{ view, kind }, choose] = useState(first);
  const [rows, setRows] = useState<Rows>('all');
  const modes = SCORED.filter(({ game }) => game.id.game === view.game.id.game);
  const games = SCORED.filter(
    (v) => v === SCORED.find(({ game }) => game.id.game === v.game.id.game),
  );
  return (
    <>
      <div className="choices row">
        <Choice
          label={t('Game')}
          options={games.map((option) => [option, t(option.game.title)])}
          value={modes[0] ?? view}
          onChange={(option) => choose({ view: option, kind })}
        />
        <Choice
          label={t('Mode')}
          options={modes.map((option) => [option, modeName(option)])}
          value={view}
          onChange={(option) => choose({ view: option, kind })}
        />
        <Choice<BoardKind>
          label={t('Board')}
          options={[
            ['pure', t('Pure'), t(BOARD_MEANINGS.pure)],
            ['rewound', t('Rewound'), t(BOARD_MEANINGS.rewound)],
          ]}
          value={kind}
          onChange={(option) => choose({ view, kind: option })}
        />
      </div>
      <OneBoard
        key={`${SCORED.indexOf(view)} ${kind}`}
        view={view}
        kind={kind}
        rows={rows}
        onRows={setRows}
      />
    </>
  );
}

function modeName(view: GameView): string {
  const mode = t(view.modeTitle);
  return isNewest(view)
    ? mode
    : t('{mode} (version {version})', { mode, version: view.game.id.rules });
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
  const ended = round && !isPractice(round) && round.line.status.over ? round : latest;
  return view && { view, kind: boardOf(ended?.rewinds ?? 0) };
}
