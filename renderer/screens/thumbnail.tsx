import type { ReactNode } from 'react';
import { isDrawing } from '../../shared/engine/mode-kind';
import type { LibraryEntry } from '../../shared/store/replays/replay-library';
import { Still } from '../components/still';
import type { CheckedRound } from './checked-round';

// Five minutes in, a picture says as much about a long round as its middle would.
const DEEPEST_FRAME = 18_000;

interface Props {
  readonly entry: LibraryEntry;
  readonly checked: CheckedRound | undefined;
}

/** A picture of a stored round: a drawing or a round in play as it stands, any other in the thick of play. */
export function Thumbnail({ entry, checked }: Props): ReactNode {
  if (!checked || 'refusal' in checked) return null;
  const { line } = checked.round;
  const atEnd = entry.slot !== null || isDrawing(line.game);
  return (
    <Still
      line={line}
      frame={atEnd ? line.length : Math.min(DEEPEST_FRAME, Math.ceil(0.6 * line.length))}
    />
  );
}
