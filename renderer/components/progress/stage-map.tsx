import { Ghost, Lock, Star } from 'lucide-react';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { rulesKey } from '../../../shared/engine/game';
import { Line } from '../../../shared/engine/history/line';
import { fullTitle } from '../../games/catalogue';
import type { GameView, Stages } from '../../games/game-view';
import { stageBestText, stageWord, starsIn } from '../../games/stage-progress';
import { Choice } from '../../ui/choice';
import { useInView } from '../../ui/use-in-view';
import { Stars } from '../awards';
import { Sheet } from '../sheet';
import { Still } from '../still';
import { useLedger, useServices } from '../use-services';
import './stage-map.css';

const PICTURE_SEED = 1;

interface Props {
  /** Modes with stages, of one game. The one with the most stars is shown first. */
  readonly views: readonly [GameView, ...GameView[]];
  readonly onClose?: () => void;
}

/** A sheet with a picture of each stage of a mode, and the player's stars and best there. */
export default function StageMap({ views, onClose }: Props): ReactNode {
  const ledger = useLedger();
  const wonIn = (mode: GameView): number => starsIn([mode], ledger).won;
  const [view, choose] = useState(views.reduce((a, b) => (wonIn(b) > wonIn(a) ? b : a)));
  const { won, total } = starsIn([view], ledger);
  const { stages } = view;
  const word = stageWord(view).toLowerCase();
  return (
    <Sheet title={`${fullTitle(view)}: ${word}s`} wide onClose={onClose}>
      <div className="map-heading row">
        {views.length > 1 && (
          <Choice
            label="Mode"
            options={views.map((option) => [option, option.modeTitle])}
            value={view}
            onChange={choose}
          />
        )}
        {stages?.open === 'reached' && (
          <p className="quiet row">
            <Ghost />
            Practise one {word} against your best.
          </p>
        )}
        <p className="star-count last row">
          <Star />
          {won} of {total} stars
        </p>
      </div>
      <div key={rulesKey(view.game.id)} className="stage-map">
        {stages?.names.map((_, index) => (
          <Tile key={index} view={view} stages={stages} stage={index + 1} />
        ))}
      </div>
    </Sheet>
  );
}

interface TileProps {
  readonly view: GameView;
  readonly stages: Stages;
  readonly stage: number;
}

function Tile({ view, stages, stage }: TileProps): ReactNode {
  const { starter } = useServices();
  const ledger = useLedger();
  const stars = ledger.stars(view.game.id, stage);
  const best = ledger.best(view.game.id, stage);
  const locked = stages.open === 'reached' && stage > 1 && stars === undefined;
  return (
    <button disabled={locked} onClick={() => void starter.startStage(view, stage)}>
      <Picture view={view} stages={stages} stage={stage} />
      <span className="name">
        <b>{stage}</b> {stages.names[stage - 1]}
      </span>
      {locked ? <Lock role="img" aria-label="Not reached yet" /> : <Stars won={stars ?? 0} />}
      {best !== undefined && <small>Best {stageBestText(view.game, best)}</small>}
    </button>
  );
}

// Setting up and painting every stage at once would hold the sheet up, so each waits to be in view.
function Picture({ view: { game }, stages, stage }: TileProps): ReactNode {
  const frame = useRef<HTMLSpanElement>(null);
  const seen = useInView(frame);
  const line = useMemo(
    () => seen && Line.begin(game, PICTURE_SEED, { [stages.option]: stage }),
    [seen, game, stages, stage],
  );
  return (
    <span
      ref={frame}
      className="picture"
      style={{ aspectRatio: game.field.width / game.field.height }}
    >
      {line && <Still line={line} frame={0} />}
    </span>
  );
}
