import { Clapperboard, Play, Trophy } from 'lucide-react';
import { useCallback, useId, useMemo, useState, type ReactNode } from 'react';
import { rulesKey } from '../../../shared/engine/game';
import { Loop } from '../../../shared/engine/playback/loop';
import type { Round } from '../../../shared/engine/history/round';
import { TimeMachine } from '../../../shared/engine/playback/time-machine';
import type { RankedScore } from '../../../shared/ipc';
import { grouped } from '../../../shared/text/wording';
import { MedalBadge } from '../../components/awards';
import { Still, type Projector } from '../../components/still';
import { useLoaded } from '../../components/use-loaded';
import { useServices } from '../../components/use-services';
import type { GameEntry } from '../../games/catalogue';
import type { GameView } from '../../games/game-view';
import { medalsWon } from '../../games/medals';
import { demoOf } from './demos';
import { ProgressChip } from './progress-chip';

interface Props {
  readonly entry: GameEntry;
  readonly bests: readonly RankedScore[];
  readonly onShowProgress: () => void;
}

/** One game: its demo, which plays while the card is hovered or focused, and its modes. */
export function GameCard({ entry, bests, onShowProgress }: Props): ReactNode {
  const { starter, opener } = useServices();
  const { title, modes } = entry;
  const titleId = useId();
  const demo = useLoaded(useCallback(() => demoOf(entry), [entry]));
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);
  const [described, setDescribed] = useState(modes[0]);
  const playing = hovered || focused;
  const projector = useMemo(
    () => (demo && playing ? projectorOf(demo) : undefined),
    [demo, playing],
  );

  return (
    <section
      className="card"
      aria-labelledby={titleId}
      onMouseEnter={() => setHovered(true)}
      onMouseLeave={() => setHovered(false)}
      onFocus={() => setFocused(true)}
      onBlur={({ currentTarget, relatedTarget }) =>
        setFocused(currentTarget.contains(relatedTarget))
      }
    >
      <div className="picture" onClick={() => starter.startMode(modes[0])}>
        {demo && <Still line={demo.line} frame={posterOf(demo)} projector={projector} />}
      </div>
      <h2 id={titleId}>{title}</h2>
      <p className="blurb quiet">{described.blurb}</p>
      <div className="modes">
        {modes.map((view) => (
          <button
            key={view.modeTitle}
            onClick={() => starter.startMode(view)}
            onMouseEnter={() => setDescribed(view)}
            onFocus={() => setDescribed(view)}
          >
            <Play />
            {view.modeTitle} <Best view={view} bests={bests} />
          </button>
        ))}
      </div>
      <button className="demo small plain" onClick={() => demo && opener.watchRound(demo)}>
        <Clapperboard />
        Demo
      </button>
      <ProgressChip entry={entry} onClick={onShowProgress} />
    </section>
  );
}

function Best({ view, bests }: { view: GameView; bests: readonly RankedScore[] }): ReactNode {
  const key = rulesKey(view.game.id);
  const scores = bests.filter((row) => rulesKey(row) === key).map(({ score }) => score);
  if (scores.length === 0) return null;
  const best = Math.max(...scores);
  const medal = medalsWon(view, best).at(-1);
  return (
    <small className="row" title={`Your best score: ${grouped(best)}`}>
      {medal ? <MedalBadge medal={medal} /> : <Trophy />}
      <span className="spoken">{medal?.name} best </span>
      {grouped(best)}
    </small>
  );
}

function posterOf({ bookmarks }: Round): number {
  return bookmarks[0] ?? 0;
}

function projectorOf(demo: Round): Projector {
  return (paint) => {
    const machine = new TimeMachine(demo, 'opened');
    const loop = new Loop((callback) => requestAnimationFrame(callback));
    machine.seek(posterOf(demo));
    machine.play();
    loop.load(machine);
    const unsubscribe = loop.subscribe({
      draw() {
        paint(machine.scene());
        if (!machine.moving && demo.line.length > 0) machine.rewind();
      },
    });
    return () => {
      unsubscribe();
      machine.pause();
    };
  };
}
