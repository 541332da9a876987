import { Clapperboard, Play, Trophy } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { rulesKey } from '../../../shared/engine/game';
import type { RankedScore } from '../../../shared/store/scores/leaderboards';
import { t } from '../../../shared/text/translate';
import { grouped } from '../../../shared/text/wording';
import { MedalBadge } from '../../components/awards';
import { useServices } from '../../components/use-services';
import type { GameEntry } from '../../games/catalogue';
import type { GameView } from '../../games/game-view';
import { medalsWon } from '../../games/medals';
import { DemoPicture } from './demo-picture';
import { demoOf } from './demos';
import { ProgressChip } from './progress-chip';
import { useAttention } from './use-attention';

interface Props {
  readonly entry: GameEntry;
  readonly bests: readonly RankedScore[];
  readonly onShowProgress: (modes: readonly GameView[]) => void;
  /** Told which mode the player is pointing at, if any. */
  readonly onDescribe: (view: GameView | null) => void;
}

/** One game: its demo, which plays while the card is hovered or focused, and its modes. */
export function GameCard({ entry, bests, onShowProgress, onDescribe }: Props): ReactNode {
  const { starter, opener, notifier } = useServices();
  const { title, modes } = entry;
  const titleId = useId();
  const [attended, watchAttention] = useAttention();
  const watchDemo = async (): Promise<void> => opener.watchRound(await demoOf(entry));

  return (
    <section className="card tile" aria-labelledby={titleId} {...watchAttention}>
      <div className="picture" onClick={() => starter.startMode(modes[0])}>
        <DemoPicture entry={entry} playing={attended} />
      </div>
      <h2 id={titleId}>{t(title)}</h2>
      <div className="modes" onMouseLeave={() => onDescribe(null)}>
        {modes.map((view) => (
          <button
            key={view.game.id.mode}
            aria-description={t(view.blurb)}
            onClick={() => starter.startMode(view)}
            onMouseEnter={() => onDescribe(view)}
            onFocus={() => onDescribe(view)}
            onBlur={() => onDescribe(null)}
          >
            <Play />
            {t(view.modeTitle)} <Best view={view} bests={bests} />
          </button>
        ))}
      </div>
      <button className="demo small" onClick={() => void notifier.attempt(watchDemo)}>
        <Clapperboard />
        {t('Demo')}
      </button>
      <ProgressChip modes={modes} onShowProgress={onShowProgress} />
    </section>
  );
}

function Best({ view, bests }: { view: GameView; bests: readonly RankedScore[] }): ReactNode {
  const key = rulesKey(view.game.id);
  const scores = bests.filter((row) => rulesKey(row) === key).map(({ score }) => score);
  const best = Math.max(0, ...scores);
  if (best === 0) return null;
  const medal = medalsWon(view, best).at(-1);
  return (
    <small className="row" title={t('Your best score: {best, number}', { best })}>
      {medal ? <MedalBadge medal={medal} /> : <Trophy />}
      <span className="spoken">
        {medal && t(medal.name)} {t('Your best')}{' '}
      </span>
      {grouped(best)}
    </small>
  );
}
