import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { t } from '../../shared/text/translate';
import { useServices } from '../components/use-services';
import { commandAt } from '../input/bindings';
import { takesTyping } from '../input/focus';
import { Page } from '../screens/page';
import { Editor } from './editor/editor';
import { findEditor } from './editors';
import { Gallery } from './gallery/gallery';
import { ImportSheet } from './gallery/import-sheet';
import { Shelf } from './gallery/shelf';
import { StartPage } from './gallery/start-page';
import { usePlace, useWorkshop } from './use-workshop';
import './workshop.css';

/** The Workshop: the player's packs and their levels, or one level in its game's editor. */
export default function WorkshopScreen(): ReactNode {
  const { notifier, settings, navigation } = useServices();
  const { packs, history } = useWorkshop();
  const { packId, pack, index, editing } = usePlace();
  const isListed = useStore(packs.store, ({ shelf }) => shelf !== null);
  const entry = pack?.entries[index];
  const editor = pack && findEditor(pack.kind);

  // A restored backup or another program may have changed the packs since the last visit.
  useEffect(() => {
    if (packs.store.getState().shelf) void notifier.attempt(() => packs.refresh());
  }, [notifier, packs]);

  useEffect(() => {
    function travel(event: KeyboardEvent): void {
      const command = commandAt(event, settings.current.keys);
      if (command !== 'undo' && command !== 'redo') return;
      if (takesTyping(event.target) || navigation.place.sheet) return;
      event.preventDefault();
      history[command]();
    }
    document.addEventListener('keydown', travel);
    return () => document.removeEventListener('keydown', travel);
  }, [history, settings, navigation]);

  return (
    <Page screen="workshop">
      {editing && editor && entry ? (
        <Editor key={`${packId} ${index}`} editor={editor} pack={pack} entry={entry} />
      ) : (
        <div className="workshop-browser">
          <Shelf />
          {pack && <Gallery key={packId} pack={pack} />}
          {!pack && packId !== null && <Opening />}
          {packId === null && isListed && <StartPage />}
        </div>
      )}
      <ImportSheet />
    </Page>
  );
}

function Opening(): ReactNode {
  return (
    <p className="opening quiet" role="status">
      {t('Opening the pack…')}
    </p>
  );
}
