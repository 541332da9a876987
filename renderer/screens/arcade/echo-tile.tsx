import { Play } from 'lucide-react';
import { useMemo, useState, type ComponentProps, type ReactNode } from 'react';
import { playScripts } from '../../../shared/engine/echo/solution';
import { beginRound, type Round } from '../../../shared/engine/history/round';
import { t } from '../../../shared/text/translate';
import { Still } from '../../components/still';
import { useLoaded } from '../../components/use-loaded';
import { useServices, useSettings } from '../../components/use-services';
import { FEATURED_MODE, newestView } from '../../games/catalogue';
import { playDemo } from './play-demo';
import { ProgressChip } from './progress-chip';
import { useAttention } from './use-attention';
import './echo-tile.css';

const VIEW = newestView(FEATURED_MODE);
// The first stage shows the whole idea in a few seconds, and its lesson gives it away in any case.
const STAGE_SHOWN = 1;
// The second self is in the gate that the first holds open.
const POSTER_FRAME = 6;
// After this it moves only when it is pointed at, so that the app at rest uses no power.
const SHOWINGS = 2;

/** The largest tile of the Arcade screen: shows what Echo is, and starts the player's next stage. */
export function EchoTile({
  onShowProgress,
}: Pick<ComponentProps<typeof ProgressChip>, 'onShowProgress'>): ReactNode {
  const { starter, settings } = useServices();
  const calm = useSettings(() => settings.calm);
  // Drawing it takes as long as all the rest of the screen, whose buttons need not wait for that.
  const demo = useLoaded(solveStage);
  const [shown, setShown] = useState(0);
  const [attended, watchAttention] = useAttention();
  const moving = attended || (!calm && shown < SHOWINGS);
  const animator = useMemo(() => {
    const onEnd = (): void => setShown((count) => count + 1);
    return demo && moving ? playDemo(demo, { from: 0, slowly: true, onEnd }) : undefined;
  }, [demo, moving]);
  const start = (): void => starter.startMode(VIEW);

  return (
    <section className="echo-tile tile" aria-label={t('Echo')} {...watchAttention}>
      <div className="picture" onClick={start}>
        {demo && <Still line={demo.line} frame={POSTER_FRAME} animator={animator} />}
      </div>
      <div className="words">
        <h2>{t('Echo')}</h2>
        <p>{t('Solve puzzles together with your past selves.')}</p>
      </div>
      <button className="primary" onClick={start}>
        <Play />
        {t('Play Echo')}
      </button>
      <ProgressChip modes={[VIEW]} onShowProgress={onShowProgress} />
    </section>
  );
}

function solveStage(): Promise<Round> {
  const { game } = VIEW;
  const round = beginRound(game, { seed: 0, player: '', recorded: null });
  return Promise.resolve({ ...round, line: playScripts(game, STAGE_SHOWN) });
}
