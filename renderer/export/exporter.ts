import { createStore } from 'zustand/vanilla';
import type { Round } from '../../shared/engine/history/round';
import type { FileHandle } from '../../shared/ipc';
import { isUnnamed } from '../../shared/text/player-name';
import type { BaseServices } from '../services/base-services';
import type { FileSaver } from '../session/file-saver';
import type { LookCounter } from '../session/look-counter';
import { openFile } from '../session/read-round';
import { Session } from '../session/session';
import type { Sharing } from '../session/sharing';
import { exportPicture } from './picture';

interface Needs extends BaseServices {
  readonly looks: LookCounter;
  readonly saver: FileSaver;
  readonly sharing: Sharing;
}

/** The forms in which a round can leave the app. */
export type ExportKind = 'page' | 'replay' | 'video' | 'picture';

/** Turns a round, from the window or the library, into a file for somebody else. */
export class Exporter {
  /** What the sheets are about: a copy of the round, at the frame that was shown. */
  readonly subject = createStore<Session | null>(() => null);

  constructor(private readonly needs: Needs) {}

  /** Opens a sheet about the round in the window. */
  offer({ machine, player }: Session, sheet: 'share' | 'export'): void {
    // The sheet shows the field.
    machine.pause();
    this.choose({ ...machine.round, player }, machine.playhead.frame);
    this.needs.navigation.showSheet(sheet);
  }

  /** Offers the ways to share a file's round. */
  async offerFile(file: FileHandle): Promise<void> {
    const played = await openFile(this.needs, file);
    if (!played) return;
    this.needs.looks.count(played.round);
    this.choose(played.round, played.round.line.length, file);
    this.needs.navigation.showSheet('share');
  }

  /** Exports the subject. A player who has no name yet is first asked for one to put on it. */
  export(kind: ExportKind): void {
    const { settings, sharing } = this.needs;
    const subject = this.subject.getState();
    if (!subject) return;
    const { round, playhead } = subject.machine;
    const lacksName = round.owner === settings.playerId && isUnnamed(round.player);
    if (kind === 'picture' || !lacksName) return this.save(subject, kind);
    sharing.withName(() =>
      this.save(this.choose({ ...round, player: settings.current.name }, playhead.frame), kind),
    );
  }

  private choose(round: Round, frame: number, file: FileHandle | null = null): Session {
    const subject = new Session(round, 'opened', this.needs.settings, file);
    subject.machine.seek(frame);
    this.subject.setState(subject, true);
    return subject;
  }

  private save(subject: Session, kind: ExportKind): void {
    const { navigation, saver } = this.needs;
    const { file } = subject;
    navigation.showSheet(kind === 'video' ? 'export' : null);
    if (kind === 'picture') void exportPicture(subject, saver);
    if (kind === 'page') void saver.save((app) => app.request('page:save', subject.toReplay()));
    if (kind !== 'replay') return;
    // A stored round is copied as it is, with whatever a newer version wrote in it.
    void (file
      ? saver.save((app) => app.request('library:export', file))
      : saver.saveRound(subject));
  }
}
