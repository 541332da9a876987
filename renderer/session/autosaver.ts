import { FRAMES_PER_SECOND } from '../../shared/engine/game';
import type { Drawable } from '../../shared/engine/playback/loop';
import type { Round } from '../../shared/engine/history/round';
import { messageOf } from '../../shared/refusal';
import type { AutosaveReason, Replay, Revision } from '../../shared/replay/replay';
import type { BaseServices } from '../services/base-services';
import type { Message } from '../services/notifier';
import type { DisplacementNotice } from './displacement-notice';
import type { FileSaver } from './file-saver';
import type { Session } from './session';

const INTERVAL_MILLISECONDS = 3000;

// A clock that ran for less than this, with no point scored, was only looked at.
const GLANCE_FRAMES = 3 * FRAMES_PER_SECOND;

/** The services that autosaving needs. */
export interface AutosaveNeeds extends Pick<BaseServices, 'platform' | 'notifier'> {
  readonly saver: FileSaver;
  readonly displacements: DisplacementNotice;
}

/** Saves one round in play every few seconds, and on leaving it. Watching never saves anything. */
export class Autosaver implements Drawable {
  /** The autosave on disk that the next one replaces. */
  private onDisk: Revision | null;
  private saved: { readonly round: Round; readonly reason: AutosaveReason } | null = null;
  /** What the player was told, if the last write failed. */
  private failure: Message | null = null;
  private timer: ReturnType<typeof setTimeout> | null = null;

  /** `enqueue` runs a write after all those before it, of any round. */
  constructor(
    readonly session: Session,
    private readonly needs: AutosaveNeeds,
    private readonly enqueue: (write: () => Promise<void>) => void,
  ) {
    const { line, rewinds } = session.initial;
    const resumed = session.origin === 'continued' || session.origin === 'recovered';
    this.onDisk = resumed ? { frames: line.length, rewinds } : null;
  }

  /** Whether there is anything of the player's in the round. */
  get worthSaving(): boolean {
    const { machine, watching, origin } = this.session;
    const { line, title } = machine.round;
    if (watching) return false;
    if (this.saved || this.onDisk || origin === 'opened' || title !== '') return true;
    const glance = machine.pace.realTime && line.length < GLANCE_FRAMES;
    return line.length > 0 && (!glance || line.status.score !== 0 || line.status.over);
  }

  /** Whether the last write failed. */
  get failing(): boolean {
    return this.failure !== null;
  }

  // A change is saved at once if the last save is old enough: no timer runs while nothing changes.
  draw(): void {
    const { initial, machine } = this.session;
    const unchanged = machine.round === (this.saved?.round ?? initial);
    if (this.timer !== null || unchanged || !this.worthSaving) return;
    this.save('playing');
    this.timer = setTimeout(() => {
      this.timer = null;
      this.draw();
    }, INTERVAL_MILLISECONDS);
  }

  /** Saves the round as one that was put aside: it goes on at no cost, if it would have here. */
  leave(): void {
    // The next change is then saved at once, or a crash would pass for this clean exit.
    if (this.timer !== null) clearTimeout(this.timer);
    this.timer = null;
    if (this.worthSaving) this.save(this.session.machine.unbroken ? 'parked' : 'playing');
  }

  private save(asked: AutosaveReason): void {
    const { round } = this.session.machine;
    const reason = this.session.finished ? 'finished' : asked;
    const known = this.failure ? null : this.saved;
    if (known?.round === round && known.reason === reason) return;
    this.saved = { round, reason };
    const replay = this.session.toReplay(known?.round.line.inputs.sharedLength(round.line.inputs));
    this.enqueue(() => this.write({ ...replay, autosave: reason }));
  }

  private async write(replay: Replay): Promise<void> {
    const { platform, notifier, saver, displacements } = this.needs;
    try {
      const displaced = await platform.request('replay:autosave', replay, this.onDisk);
      if (displaced) displacements.leftSlot(displaced);
      this.onDisk = { frames: replay.frames, rewinds: replay.rewinds };
      if (this.failure) notifier.dismiss(this.failure);
      this.failure = null;
    } catch (error) {
      // While play goes on, the next save tries again, and one message is enough.
      if (this.failure && replay.autosave === 'playing') return;
      const action = { label: 'Save elsewhere…', run: () => void saver.saveRound(this.session) };
      this.failure = { kind: 'problem', text: messageOf(error), action };
      notifier.tell(this.failure);
    }
  }
}
