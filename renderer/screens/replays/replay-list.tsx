import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, type ComponentProps, type ReactNode } from 'react';
import type { LibraryEntry } from '../../../shared/store/replays/replay-library';
import { ReplayRow } from './replay-row';

const ESTIMATED_ROW_PIXELS = 76;

interface Props extends Omit<ComponentProps<typeof ReplayRow>, 'entry'> {
  readonly entries: readonly LibraryEntry[];
}

/** A list of any length, of which only the rows on screen exist. */
export function ReplayList({ entries, ...handlers }: Props): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: entries.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ESTIMATED_ROW_PIXELS,
  });

  return (
    <div ref={scroller} className="surface">
      <ul className="replay-list" aria-label="Replays" style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const entry = entries[index];
          return (
            entry && (
              <li
                key={entry.file.token}
                ref={rows.measureElement}
                data-index={index}
                aria-posinset={index + 1}
                aria-setsize={entries.length}
                style={{ top: start }}
              >
                <ReplayRow entry={entry} {...handlers} />
              </li>
            )
          );
        })}
      </ul>
    </div>
  );
}
