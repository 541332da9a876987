import type { FileKind } from '../../../shared/calls/file-kinds';
import { dayOf } from '../../../shared/challenges/daily';
import type { Replay, ReplaySummary } from '../../../shared/replay/replay';
import type { FileHandle } from '../../../shared/store/file-handle';
import { isUnnamed } from '../../../shared/text/player-name';
import { t } from '../../../shared/text/translate';
import { fullTitle, viewOf } from '../../games/catalogue';
import type { Notifier } from '../../services/notifier';
import type { Platform } from '../../services/platform';
import type { Session } from '../session';

/** Writes files that the player names. */
export class FileSaver {
  constructor(
    private readonly platform: Platform,
    private readonly notifier: Notifier,
  ) {}

  /** Pauses, and writes a round's whole history. */
  saveRound(session: Session): Promise<void> {
    session.machine.interrupt();
    return this.saveReplay(session.toReplay());
  }

  /** Writes a replay, and puts it at the top of Open Recent. */
  saveReplay(replay: Replay): Promise<void> {
    return this.save('replay', suggestedName(replay), async (file) => {
      await this.platform.request('replay:save', file, replay);
      await this.platform.request('file:remember', file);
    });
  }

  /** Shows the Save dialog, has `write` fill the file, and tells the player how it went. */
  async save(
    kind: FileKind,
    name: string,
    write: (file: FileHandle) => Promise<void | 'cancelled'>,
  ): Promise<void> {
    await this.notifier.attempt(async () => {
      const file = await this.platform.request('dialog:save', kind, name);
      if (!file || (await write(file)) === 'cancelled') return;
      this.notifier.note(t('Saved {file}.', { file: file.name }));
    }, 'offer-retry');
  }
}

/** A name for a round's file, which says who played, which game, and which challenge or day. */
export function suggestedName({
  player,
  definition,
  challenge,
  title,
  recorded,
}: ReplaySummary): string {
  const day = dayOf(new Date(Date.parse(recorded ?? '') || Date.now()));
  const occasion = challenge?.name ?? (title || day);
  const parts = [isUnnamed(player) ? '' : player, fullTitle(viewOf(definition.id)), occasion];
  return parts.filter(Boolean).join(' - ');
}
