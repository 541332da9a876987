import type { Round } from '../../../shared/engine/history/round';
import { replayPath } from '../../../shared/store/data-layout';
import { handleOf } from '../../../shared/store/file-handle';
import type { LibraryEntry } from '../../../shared/store/replays/replay-library';
import { t } from '../../../shared/text/translate';
import { findView, fullTitle } from '../../games/catalogue';
import type { GameView } from '../../games/game-view';
import type { BaseServices } from '../../services/base-services';
import type { Message } from '../../services/notifier';
import { isRoundOf, Session } from '../session';
import type { SessionHost } from '../session-host';
import type { RoundOpener } from '../starting/round-opener';

interface Needs extends Pick<BaseServices, 'notifier' | 'navigation' | 'settings'> {
  readonly host: SessionHost;
  readonly opener: RoundOpener;
}

/** Says when an unfinished round makes way for another, and offers to bring it back. */
export class DisplacementNotice {
  private shown: Message | null = null;
  /** The round last spoken of, which its slot then makes way for as well. */
  private known: Round | null = null;

  constructor(private readonly needs: Needs) {}

  /** A session has taken the window from one with a round in play. */
  leftWindow({ view, machine, finished, autosaveName }: Session): void {
    const { navigation, host, settings } = this.needs;
    const { round, endsInPresent } = machine;
    // From another screen the player chose to leave it, and it is still in its slot.
    if (navigation.place.screen !== 'play' || finished || round === this.known) return;
    this.known = round;
    const origin = endsInPresent ? 'continued' : 'recovered';
    const file = handleOf(replayPath(autosaveName));
    this.tell(view, () => host.enter(new Session(round, origin, settings, file)));
  }

  /** A round's autosave has taken the slot of another. */
  leftSlot(entry: LibraryEntry): void {
    const view = findView(entry.definition.id);
    const { known } = this;
    const told = known && isRoundOf(entry, known) && entry.frames === known.line.length;
    // Nobody misses an editor's test when the next one takes its slot.
    if (!view || told || entry.purpose === 'test') return;
    this.tell(view, () => void this.needs.opener.continue(entry.file));
  }

  private tell(view: GameView, bringBack: () => void): void {
    // Leaving a puzzle is a part of solving it, and a notice would distract from the next one's lesson.
    if (view.stages?.open === 'all') return;
    const { notifier, host } = this.needs;
    const run = (): void => {
      // The round that was started by mistake needs no notice of its own.
      host.interrupt();
      this.known = host.current?.machine.round ?? null;
      bringBack();
    };
    const text = t('Your unfinished round of {mode} is in Replays.', { mode: fullTitle(view) });
    if (this.shown) notifier.dismiss(this.shown);
    this.shown = notifier.offerUndo(text, run);
  }
}
