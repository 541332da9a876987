import { LayoutGrid, Plus, Send, Trash2 } from 'lucide-react';
import {
  startTransition,
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import type { Pack } from '../../../shared/levels/pack';
import { t } from '../../../shared/text/translate';
import { shortcutOf } from '../../input/accelerator';
import { EmptyState } from '../../ui/empty-state';
import { IconButton } from '../../ui/icon-button';
import { LiveText } from '../../ui/live-text';
import { Menu } from '../../ui/menu';
import { moveFocus } from '../arrow-keys';
import { HistoryButtons } from '../controls';
import { kindTitle } from '../editors';
import { usePlace, useWorkshop } from '../use-workshop';
import { AdoptMenu } from './adopt-menu';
import { LevelBar } from './level-bar';
import { LevelCard } from './level-card';

// More than the largest window shows.
const FIRST_CARDS = 24;

// Their pictures take a few frames to come, and a long pack's other cards would hold those up.
const OTHER_CARDS_AFTER_MILLISECONDS = 250;

/** One pack: a picture of each level, and what can be done with the one that is selected. */
export function Gallery({ pack }: { readonly pack: Pack }): ReactNode {
  const { edits, importer, history } = useWorkshop();
  const { packId, index } = usePlace();
  const { kind, entries } = pack;

  const selected = entries[index];
  const count = useIsSettled() ? entries.length : index + FIRST_CARDS;
  const grid = useRef<HTMLUListElement>(null);

  // The focus follows the selection, unless the player has put it somewhere else.
  useEffect(() => {
    const card = grid.current?.querySelector<HTMLElement>('[data-home]');
    const focused = document.activeElement;
    if (focused?.matches('body, main') || grid.current?.contains(focused)) card?.focus();
    card?.scrollIntoView({ block: 'nearest' });
  }, [index, entries.length]);

  function press(event: KeyboardEvent<HTMLElement>): void {
    const actions: Readonly<Record<string, () => void>> = {
      Enter: () => void edits.edit(),
      Delete: () => edits.deleteLevel(),
      Backspace: () => edits.deleteLevel(),
      'CmdOrCtrl+D': () => edits.duplicate(),
      'Alt+Left': () => edits.move(history.place.index - 1),
      'Alt+Right': () => edits.move(history.place.index + 1),
    };
    const action = actions[shortcutOf(event)];
    if (!action) return moveFocus(event)?.click();
    event.preventDefault();
    action();
  }

  return (
    <section className="gallery" aria-label={t('Levels')}>
      <header className="row">
        {edits.isWritable ? (
          <LiveText
            className="title-text"
            label={t('Pack name')}
            value={pack.name}
            onChange={(name) => edits.rename(name)}
          />
        ) : (
          <h2 className="title-text clipped">
            {t('Built-in {game} levels', { game: kindTitle(kind) })}
          </h2>
        )}
        <HistoryButtons />
        {edits.isWritable && (
          <>
            <IconButton icon={Trash2} label={t('Delete pack')} onClick={() => edits.deletePack()} />
            <AdoptMenu game={kind} />
            <button onClick={() => void edits.add(packId, kind, [edits.newLevel(kind)], true)}>
              <Plus />
              {t('Add level')}
            </button>
            {entries.length > 0 && (
              <Menu label={t('Share')} icon={Send}>
                <button onClick={() => void importer.export(pack, 'page')}>
                  {t('As a web page, for anyone…')}
                </button>
                <button onClick={() => void importer.export(pack)}>
                  {t('As a file for Rewind Arcade…')}
                </button>
              </Menu>
            )}
          </>
        )}
      </header>
      <div className="surface">
        {entries.length === 0 && (
          <EmptyState icon={LayoutGrid} title={t('No levels yet')}>
            <p>{t('Add a level, or copy a level from another pack.')}</p>
          </EmptyState>
        )}
        <ul ref={grid} onKeyDown={press}>
          {entries.slice(0, count).map((entry, at) => (
            <LevelCard key={at} kind={kind} entry={entry} index={at} selected={at === index} />
          ))}
        </ul>
      </div>
      {selected && <LevelBar pack={pack} entry={selected} />}
    </section>
  );
}

function useIsSettled(): boolean {
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    const settle = (): void => startTransition(() => setSettled(true));
    const timer = setTimeout(settle, OTHER_CARDS_AFTER_MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);
  return isSettled;
}
