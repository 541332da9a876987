import type { ReactNode } from 'react';
import { useHud } from '../use-session';
import { placeMarks } from './timeline-places';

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
