import { modeKey } from '../../shared/engine/game';
import type { Drawable, Resettable } from '../../shared/engine/loop';
import type { Round } from '../../shared/engine/round';
import { messageOf } from '../../shared/refusal';
import type { AutosaveReason } from '../../shared/replay/replay';
import { bridge } from '../services/bridge';
import { dismiss, tell, type Message } from '../services/notifier';
import { currentSession } from './session-host';
import { saveRound } from './file-saver';
import type { Session } from './session';

const INTERVAL_MILLISECONDS = 3000;

/** What has been written of one session. */
interface Slot {
  readonly session: Session;
  /** Whether the mode's autosave on disk is this round's, and not one that has to make way. */
  claimed: boolean;
  saved: { readonly round: Round; readonly reason: AutosaveReason } | null;
  /** What the player was told, if the last write failed. */
  failure: Message | null;
}

let writes: Promise<void> = Promise.resolve();

/** Resolves once every autosave asked for so far is on disk, or has failed. */
export function autosavesDone(): Promise<void> {
  return writes;
}

/** Saves the round in play every few seconds, and on leaving it. Watching never saves anything. */
export class Autosaver implements Drawable, Resettable {
  private slot: Slot | null = null;
  private timer: ReturnType<typeof setTimeout> | null = null;

  reset(): void {
    const session = currentSession();
    const old = this.slot?.session;
    const replaced = old && modeKey(old.view.game.id) === modeKey(session.view.game.id);
    void this.leave(replaced && session.origin === session.view.starts ? 'finished' : 'parked');
    const claimed = session.origin === 'continued' || session.origin === 'recovered';
    this.slot = { session, claimed, saved: null, failure: null };
  }

  // A change is saved at once if the last save is old enough: no timer runs while nothing changes.
  draw(): void {
    if (this.timer !== null || !this.slot?.session.machine.played) return;
    if (this.slot.saved?.round === this.slot.session.machine.round) return;
    void this.save('playing');
    this.timer = setTimeout(() => {
      this.timer = null;
      this.draw();
    }, INTERVAL_MILLISECONDS);
  }

  /** Saves the round as one that was left cleanly. */
  park(): Promise<void> {
    return this.leave('parked');
  }

  // The next change is then saved at once, or a crash would pass for this clean exit.
  private leave(reason: AutosaveReason): Promise<void> {
    if (this.timer !== null) clearTimeout(this.timer);
    this.timer = null;
    return this.save(reason);
  }

  private save(asked: AutosaveReason): Promise<void> {
    const { slot } = this;
    if (!slot?.session.machine.played) return writes;
    const { round } = slot.session.machine;
    const reason = round.line.status.over ? 'finished' : asked;
    if (slot.saved?.round === round && slot.saved.reason === reason && !slot.failure) return writes;
    const sent = slot.failure ? undefined : slot.saved?.round.line.inputs;
    slot.saved = { round, reason };
    const replay = {
      ...slot.session.toReplay(sent?.sharedLength(round.line.inputs)),
      autosave: reason,
    };

    const write = async (): Promise<void> => {
      try {
        await bridge.request('replay:autosave', replay, slot.claimed ? 'same' : 'new');
        slot.claimed = true;
        if (slot.failure) dismiss(slot.failure);
        slot.failure = null;
      } catch (error) {
        // While play goes on, the next save tries again, and one message is enough.
        if (slot.failure && reason === 'playing') return;
        const run = (): void => void saveRound(slot.session);
        const action = { label: 'Save elsewhere…', run };
        slot.failure = { kind: 'problem', text: messageOf(error), action };
        tell(slot.failure);
      }
    };
    return (writes = writes.then(write));
  }
}
