import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { paceOf } from '../../../shared/engine/playback/pace';
import { useServices } from '../../components/use-services';
import { selfColour } from '../../drawing/selves';
import { GAME_ENTRIES } from '../../games/catalogue';
import './echo-banner.css';

// Turns leave time to think, so they are the better way to meet the idea.
const ECHO_VIEWS = GAME_ENTRIES.flatMap(({ modes }) => modes)
  .filter(({ game }) => game.loopState !== undefined)
  .toSorted((a, b) => Number(paceOf(a.game).realTime) - Number(paceOf(b.game).realTime));

/** Says what the echo modes are, and starts any of them. */
export function EchoBanner(): ReactNode {
  const { starter } = useServices();
  return (
    <section className="echo-banner row" aria-label="Echo">
      <span className="selves" aria-hidden>
        {[0, 1, 2].map((index) => (
          <b key={index} style={{ color: selfColour(index) }}>
            {index + 1}
          </b>
        ))}
      </span>
      <h2>Echo</h2>
      <p>Solve puzzles together with your past selves.</p>
      {ECHO_VIEWS.map((view, index) => (
        <button
          key={view.game.id.game}
          className={index === 0 ? 'small primary' : 'small'}
          title={view.blurb}
          onClick={() => starter.startMode(view)}
        >
          <Play />
          {view.game.title}
        </button>
      ))}
    </section>
  );
}
