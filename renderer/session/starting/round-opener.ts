import { isArchive } from '../../../shared/challenges/hand-in-names';
import type { Round } from '../../../shared/engine/history/round';
import type { Replay } from '../../../shared/replay/replay';
import { nameOf } from '../../../shared/store/disk';
import type { FileHandle } from '../../../shared/store/file-handle';
import type { LibraryEntry } from '../../../shared/store/replays/replay-library';
import { t } from '../../../shared/text/translate';
import type { GameView } from '../../games/game-view';
import type { BaseServices } from '../../services/base-services';
import type { Challenges } from '../challenges/challenges';
import { Session } from '../session';
import type { SessionHost } from '../session-host';
import type { WorkshopLink } from '../workshop-link';
import type { FirstTryGuard } from './first-try-guard';
import { openFile } from './read-round';
import type { RoundStarter } from './round-starter';

interface Needs extends BaseServices {
  readonly host: SessionHost;

  readonly starter: RoundStarter;
  readonly workshop: WorkshopLink;
  readonly guard: FirstTryGuard;
  readonly challenges: Challenges;
}

/** Brings stored rounds into the window: to look at, watch, race or go on with. */
export class RoundOpener {
  constructor(private readonly needs: Needs) {}

  /** Shows the Open dialog, and opens or races the file that is picked. */
  async pick(purpose: 'open' | 'race'): Promise<void> {
    const { platform, notifier, host } = this.needs;
    host.interrupt();
    const [file] = (await notifier.attempt(() => platform.request('dialog:open', 'replay'))) ?? [];
    if (file) await this[purpose](file);
  }

  /** Shows a file's round at its last frame, paused, replaying. Levels go to the Workshop. */
  async open(file: FileHandle): Promise<void> {
    const { platform, notifier, host, settings, workshop, challenges } = this.needs;
    if (isArchive(file.name)) return challenges.add([file]);
    if (workshop.takes(file)) return workshop.ask({ kind: 'import', files: [file] });
    return this.withRound(file, (round) => {
      host.enter(new Session(round, 'opened', settings, file));
      void notifier.attempt(() => platform.request('file:remember', file));
    });
  }

  /** Replays a round from a frame. */
  watchRound(round: Round, from = 0, file: FileHandle | null = null): void {
    const session = new Session(round, 'opened', this.needs.settings, file);
    this.needs.host.enter(session);
    session.machine.seek(from);
    session.machine.play();
  }

  /** Replays a file's round from the start, or only its last frames. */
  watch(file: FileHandle, lastFrames = Infinity): Promise<void> {
    return this.withRound(file, (round) =>
      this.watchRound(round, Math.max(0, round.line.length - lastFrames), file),
    );
  }

  /** Starts a race against a file's round. */
  race(file: FileHandle): Promise<void> {
    return this.withRound(file, (round) => this.needs.starter.race(round));
  }

  /** Goes on with an autosaved round. */
  continue(file: FileHandle): Promise<void> {
    const { host, settings } = this.needs;
    return this.withRound(file, (round, { autosave }) =>
      host.enter(
        new Session(round, autosave === 'parked' ? 'continued' : 'recovered', settings, file),
      ),
    );
  }

  /** As {@link continue}, but a round that is still in the window goes on as it was left. */
  resume(entry: LibraryEntry): void {
    const { host, navigation } = this.needs;
    const session = host.current;
    if (session?.autosaveName === nameOf(entry.file.token) && !session.watching) {
      navigation.showScreen('play');
      host.withMachine((machine) => {
        if (machine.transport.mode === 'replaying') machine.seek(machine.round.line.length);
        machine.takeOver();
      });
    } else void this.continue(entry.file);
  }

  /** Starts a race against the player's own highest score in a mode that has a replay. */
  async raceBest({ game }: GameView): Promise<void> {
    const { platform, notifier, settings } = this.needs;
    const file = await notifier.attempt(() =>
      platform.request('scores:ghost', settings.playerId, game.id),
    );
    if (file === undefined) return;
    if (file) await this.race(file);
    else notifier.note(t('Finish a round first. Then you can race your best round.'));
  }

  // The round in the window is untouched until the file has been read and simulated in full.
  private async withRound(
    file: FileHandle,
    then: (round: Round, replay: Replay) => void,
  ): Promise<void> {
    const { notifier, guard, outbox, challenges } = this.needs;
    await outbox.flush();
    const loaded = await openFile(this.needs, file);
    if (!loaded) return;
    const { replay, round, disagreement, warnings } = loaded;
    if (disagreement === null && (await challenges.receive(round, file)) === 'invitation') return;
    const show = (): void => {
      then(round, replay);
      for (const text of warnings) notifier.warn(`${file.name}: ${text}`);
    };
    const go = (): void => guard.admit(round, file, show);
    if (disagreement === null) go();
    else {
      const action = { label: t('Open anyway'), run: go };
      notifier.tell({ kind: 'problem', text: `${file.name}: ${disagreement}`, action });
    }
  }
}
