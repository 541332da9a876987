import { createStore } from 'zustand/vanilla';
import type { FileKind } from '../../shared/calls/file-kinds';
import type { Round } from '../../shared/engine/history/round';
import type { FileHandle } from '../../shared/store/file-handle';
import { isUnnamed } from '../../shared/text/player-name';
import type { BaseServices } from '../services/base-services';
import type { Sharing } from '../session/challenges/sharing';
import { suggestedName, type FileSaver } from '../session/saving/file-saver';
import { Session } from '../session/session';
import { openFile } from '../session/starting/read-round';
import { pictureOf } from './picture';

interface Needs extends BaseServices {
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
    machine.interrupt();
    this.choose({ ...machine.round, player }, machine.playhead.frame);
    this.needs.navigation.showSheet(sheet);
  }

  /** Pauses, and saves the frame shown as a picture. */
  savePicture(session: Session): void {
    session.machine.interrupt();
    this.save(session, 'picture');
  }

  /** Offers the ways to share a file's round. */
  async offerFile(file: FileHandle): Promise<void> {
    const played = await openFile(this.needs, file);
    if (!played) return;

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
    const { platform, navigation, saver } = this.needs;
    const { file } = subject;
    navigation.showSheet(kind === 'video' ? 'export' : null);
    if (kind === 'video') return;
    const replay = subject.toReplay();
    const save = (fileKind: FileKind, write: (target: FileHandle) => Promise<void>): void =>
      void saver.save(fileKind, suggestedName(replay), write);
    if (kind === 'picture')
      save('png', async (target) =>
        platform.request('bytes:save', target, await pictureOf(subject)),
      );
    else if (kind === 'page')
      save('page', (target) => platform.request('page:save', target, replay));
    // A stored round is copied as it is, with whatever a newer version wrote in it.
    else if (file) save('replay', (target) => platform.request('replay:copy', target, file));
    else void saver.saveReplay(replay);
  }
}
