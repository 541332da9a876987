import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { rulesKey } from '../../shared/engine/game';
import { Stars } from '../components/awards';
import { useServices, useSettings } from '../components/use-services';
import type { GameView, Stages } from '../games/game-view';

interface Props {
  readonly view: GameView;
  readonly stages: Stages;
}

/** A mode's levels or puzzles, with the stars won in each. */
export function StagePicker({ view, stages }: Props): ReactNode {
  const { starter } = useServices();
  const progress = useSettings((settings) => settings.progress[rulesKey(view.game.id)]);
  const { option, names, open } = stages;
  return (
    <>
      {view.game.scored && (
        <p className="quiet">
          Practise any that you have reached. A round that starts after the first will be unranked.
        </p>
      )}
      <div className="stage-picker">
        {names.map((name, index) => {
          const stage = index + 1;
          const stars = progress?.[stage];
          const locked = open === 'reached' && stage > 1 && stars === undefined;
          return (
            <button
              key={stage}
              disabled={locked}
              onClick={() => starter.start(view, { [option]: stage })}
            >
              <b>{stage}</b> <span className="clipped">{name}</span>
              {locked && <Lock />}
              {open === 'all' && <Stars won={stars ?? 0} />}
            </button>
          );
        })}
      </div>
    </>
  );
}
