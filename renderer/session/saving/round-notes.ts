import type { Drawable } from '../../../shared/engine/playback/loop';
import type { Annotations } from '../../../shared/replay/annotate';
import { isInLibrary } from '../../../shared/store/data-layout';
import type { LibraryEntry } from '../../../shared/store/replays/replay-library';
import { toTitle } from '../../../shared/text/title';
import { t } from '../../../shared/text/translate';
import type { BaseServices } from '../../services/base-services';
import { isRoundOf, type Session } from '../session';
import type { SessionHost } from '../session-host';
import type { Autosaves } from './autosaves';

interface Needs extends Pick<BaseServices, 'platform' | 'notifier' | 'navigation' | 'outbox'> {
  readonly host: SessionHost;
  readonly autosaves: Autosaves;
}

/** Stores what a player adds to a round: a title, which keeps it for good, and a replay's bookmarks. */
export class RoundNotes {
  constructor(private readonly needs: Needs) {}

  /** Keeps the round in the window. One that came from outside the library is added to it. */
  async keep(session: Session, text: string): Promise<void> {
    const { platform, notifier, autosaves, outbox } = this.needs;
    const title = toTitle(text);
    session.machine.retitle(title);
    await notifier.attempt(async () => {
      if (!session.watching) {
        autosaves.park();
        // The outbox has said what went wrong.
        if ((await outbox.flush()) !== null) return;
      } else if (!(await this.annotate(session, { title }))) {
        session.file = await platform.request('library:add', session.toReplay());
      }
      notifier.note(t('“{title}” is now in Replays.', { title }));
    }, 'offer-retry');
  }

  /** Keeps a round that is in the library. */
  async keepEntry(entry: LibraryEntry, text: string): Promise<void> {
    const { platform, notifier, host } = this.needs;
    const title = toTitle(text);
    // Or its next autosave would take the title off again.
    const machine = host.current?.machine;
    if (machine && isRoundOf(entry, machine.round)) machine.retitle(title);
    await notifier.attempt(() => platform.request('library:annotate', entry.file, { title }));
  }

  /** The observer that stores the bookmarks of a round that is watched, and so never autosaved. */
  observe(session: Session): Drawable {
    const { notifier, navigation, host } = this.needs;
    let stored = session.initial.bookmarks;
    const offer = (): void => {
      const run = (): void => void (host.inFront === session && navigation.showSheet('keep'));
      const text = t('Your bookmarks are not saved yet. Keep this replay to save them.');
      notifier.tell({ kind: 'note', text, action: { label: t('Keep…'), run } });
    };
    return {
      draw: () => {
        const { bookmarks } = session.machine.round;
        if (!session.watching || bookmarks === stored) return;
        stored = bookmarks;
        void notifier.attempt(async () => (await this.annotate(session, { bookmarks })) || offer());
      },
    };
  }

  private async annotate({ file }: Session, annotations: Annotations): Promise<boolean> {
    if (!file || !isInLibrary(file.token)) return false;
    await this.needs.platform.request('library:annotate', file, annotations);
    return true;
  }
}
