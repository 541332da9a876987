import { GitBranch } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Branch } from '../../shared/engine/round';
import { grouped } from '../../shared/text/wording';
import { useServices } from '../components/use-services';
import { IconButton } from '../ui/icon-button';
import { clockText } from '../ui/phrases';
import { placeMarks, spread } from './timeline-places';
import { useHud } from './use-session';

// Room for a button each in the narrowest window, even with every branch at one frame.
const FORK_GAP_PERCENT = 4;

/** The game's markers and the player's bookmarks, above the slider. Each kind has its own shape. */
export function Marks(): ReactNode {
  const { line, bookmarks } = useHud((hud) => hud.round);
  return (
    <div className="marks" aria-hidden>
      {placeMarks(line.markers, bookmarks, line.length).map(({ kind, percent }, index) => (
        <i key={index} data-kind={kind} style={{ left: `${percent}%` }} />
      ))}
    </div>
  );
}

/** A button under the slider for each branch, where it leaves the main line. */
export function Forks(): ReactNode {
  const { host } = useServices();
  const { line, branches } = useHud((hud) => hud.round);
  const sorted = branches.toSorted((a, b) => a.at - b.at);
  const percents = sorted.map(({ at }) => (100 * at) / (line.length || 1));
  const places = spread(percents, FORK_GAP_PERCENT);
  return (
    <div className="forks">
      {sorted.map((branch, index) => (
        <IconButton
          key={index}
          icon={GitBranch}
          label={describe(branch)}
          style={{ left: `${places[index]}%` }}
          onClick={() => host.withMachine((machine) => machine.switchTo(branch))}
        />
      ))}
    </div>
  );
}

function describe({ at, line }: Branch): string {
  const { game } = line;
  const points = game.scored ? `, ${grouped(line.status.score)} points` : '';
  return `Branch from ${clockText(game, at)} to ${clockText(game, line.length)}${points}`;
}
