import { useVirtualizer } from '@tanstack/react-virtual';
import { ChevronDown, ChevronRight } from 'lucide-react';
import {
  useCallback,
  useEffect,
  useMemo,
  useRef,
  useState,
  type ComponentProps,
  type ReactNode,
} from 'react';
import { itemAt } from '../../../shared/engine/item-at';
import { t } from '../../../shared/text/translate';
import { grouped } from '../../../shared/text/wording';
import { ReplayRow } from './replay-row';
import { SHELF_TITLES, type Shelf } from './shelves';

const ESTIMATED_ROW_PIXELS = 76;

interface Props extends Omit<ComponentProps<typeof ReplayRow>, 'entry'> {
  readonly shelves: readonly Shelf[];
}

/** A shelf whose rows are the lines from `first` up to `end`. Its heading is the line before. */
interface PlacedShelf extends Shelf {
  readonly first: number;
  readonly end: number;
}

/** Shelves of any length, of which only the headings and rows on screen exist. */
export function ReplayList({ shelves, ...handlers }: Props): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [asideOpen, setAsideOpen] = useState(shelves.length === 1);

  const placed = useMemo(() => place(shelves, asideOpen), [shelves, asideOpen]);
  const headings = useMemo(
    () => placed.flatMap(({ id, first }) => (id ? first - 1 : [])),
    [placed],
  );
  const list = useVirtualizer({
    count: placed.at(-1)?.end ?? 0,
    getScrollElement: () => scroller.current,
    estimateSize: () => ESTIMATED_ROW_PIXELS,
    // Heights are remembered by key, and a row may take the place of a heading.
    getItemKey: useCallback(
      (index: number) => (headings.includes(index) ? `heading ${index}` : index),
      [headings],
    ),
  });
  const lines = list.getVirtualItems();

  // What has just been opened lies below the edge of the window.
  const asideToggle = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (asideOpen) asideToggle.current?.scrollIntoView({ block: 'start' });
  }, [asideOpen]);

  return (
    <div ref={scroller} className="surface">
      <div className="replay-list" style={{ height: list.getTotalSize() }}>
        {placed.map(({ id, entries, first, end }) => {
          const heading = lines.find(({ index }) => index === first - 1);
          const rows = lines.filter(({ index }) => index >= first && index < end);
          return (
            <section key={id}>
              {id && heading && (
                <h2
                  ref={list.measureElement}
                  data-index={heading.index}
                  className="eyebrow row"
                  style={{ top: heading.start }}
                >
                  {id === 'aside' ? (
                    <button
                      ref={asideToggle}
                      className="plain small"
                      aria-expanded={asideOpen}
                      onClick={() => setAsideOpen(!asideOpen)}
                    >
                      {asideOpen ? <ChevronDown /> : <ChevronRight />}
                      {t(SHELF_TITLES[id])}
                      <span className="tag">{grouped(entries.length)}</span>
                    </button>
                  ) : (
                    t(SHELF_TITLES[id])
                  )}
                </h2>
              )}
              <ul aria-label={id ? t(SHELF_TITLES[id]) : t('Replays')}>
                {rows.map(({ index, start }) => {
                  const entry = itemAt(entries, index - first);
                  return (
                    <li
                      key={entry.file.token}
                      ref={list.measureElement}
                      data-index={index}
                      aria-posinset={index - first + 1}
                      aria-setsize={entries.length}
                      style={{ top: start }}
                    >
                      <ReplayRow entry={entry} {...handlers} />
                    </li>
                  );
                })}
              </ul>
            </section>
          );
        })}
      </div>
    </div>
  );
}

function place(shelves: readonly Shelf[], asideOpen: boolean): PlacedShelf[] {
  let end = 0;
  return shelves.map((shelf) => {
    const first = end + (shelf.id ? 1 : 0);
    end = first + (shelf.id === 'aside' && !asideOpen ? 0 : shelf.entries.length);
    return { ...shelf, first, end };
  });
}
