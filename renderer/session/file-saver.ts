import type { FileHandle } from '../../shared/ipc';
import type { Notifier } from '../services/notifier';
import type { Platform } from '../services/platform';
import type { Session } from './session';

/** Writes files that the player names. */
export class FileSaver {
  constructor(
    private readonly platform: Platform,
    private readonly notifier: Notifier,
  ) {}

  /** Pauses, and writes a round's whole history. */
  saveRound(session: Session): Promise<void> {
    session.machine.interrupt();
    const replay = session.toReplay();
    return this.save((platform) => platform.request('replay:save', replay));
  }

  /** Makes a request that shows the Save dialog, and tells the player how it went. */
  async save(request: (platform: Platform) => Promise<FileHandle | null>): Promise<void> {
    await this.notifier.attempt(async () => {
      const file = await request(this.platform);
      if (file) this.notifier.tell({ kind: 'note', text: `Saved ${file.name}.` });
    }, 'offer-retry');
  }
}
