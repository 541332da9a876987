import { FRAMES_PER_SECOND } from '../../../shared/engine/game';
import type { Line } from '../../../shared/engine/history/line';
import type { Round } from '../../../shared/engine/history/round';
import type { Drawable } from '../../../shared/engine/playback/loop';
import type { AutosaveReason } from '../../../shared/replay/replay';
import { toReplay } from '../../../shared/replay/to-replay';
import { t } from '../../../shared/text/translate';
import type { BaseServices } from '../../services/base-services';
import type { Session } from '../session';
import type { DisplacementNotice } from './displacement-notice';
import type { FileSaver } from './file-saver';

const INTERVAL_MILLISECONDS = 3000;
// A clock that ran for less than this, with no point scored, was only looked at.
const GLANCE_FRAMES = 3 * FRAMES_PER_SECOND;

/** The services that autosaving needs. */
export interface AutosaveNeeds extends Pick<BaseServices, 'platform' | 'outbox'> {
  readonly saver: FileSaver;
  readonly displacements: DisplacementNotice;
}

/** Saves one round in play every few seconds, and on leaving it. Watching never saves anything. */
export class Autosaver implements Drawable {
  private posted: { readonly round: Round; readonly reason: AutosaveReason } | null = null;
  /** The line that the round's file is known to hold, whose frames need not be sent again. */
  private written: Line | null = null;
  private timer: ReturnType<typeof setTimeout> | null = null;
  private readonly alternative = {
    label: t('Save elsewhere…'),
    run: () => void this.needs.saver.saveRound(this.session),
  };

  constructor(
    readonly session: Session,
    private readonly needs: AutosaveNeeds,
  ) {}

  /** Whether there is anything of the player's in the round. */
  get worthSaving(): boolean {
    const { machine, watching, initial, playerId } = this.session;
    const { line, title, challenge, owner } = machine.round;
    if (watching || owner !== playerId) return false;
    if (this.posted || initial.line.length > 0 || title !== '') return true;
    // A try is used up by its first frame, so it must be there to continue.
    const glance = machine.pace.realTime && line.length < GLANCE_FRAMES && !challenge;
    return line.length > 0 && (!glance || line.status.score !== 0 || line.status.over);
  }

  // A change is saved at once if the last save is old enough: no timer runs while nothing changes.
  draw(): void {
    const { initial, machine, finished } = this.session;
    const unchanged = machine.round === (this.posted?.round ?? initial);
    if (unchanged || (this.timer !== null && !finished) || !this.worthSaving) return;
    this.save('playing');
    this.timer = setTimeout(() => {
      this.timer = null;
      this.draw();
    }, INTERVAL_MILLISECONDS);
  }

  /** Saves the round as one that was put aside: it goes on at no cost, if it would have here. */
  leave(): void {
    this.save(this.session.machine.endsInPresent ? 'parked' : 'playing');
  }

  private save(asked: AutosaveReason): void {
    // After a clean exit the next change is saved at once, or a crash would pass for that exit.
    if (this.timer !== null) clearTimeout(this.timer);
    this.timer = null;
    const { machine, finished, player } = this.session;
    const { round } = machine;
    const reason = finished ? 'finished' : asked;
    if (!this.worthSaving || (this.posted?.round === round && this.posted.reason === reason))
      return;
    this.posted = { round, reason };
    const run = (): Promise<void> => this.write({ ...round, player }, reason);
    this.needs.outbox.post({ key: this, run, alternative: this.alternative });
  }

  private async write(round: Round, autosave: AutosaveReason): Promise<void> {
    const { platform, displacements } = this.needs;
    const knownFrames = this.written?.inputs.sharedLength(round.line.inputs);
    // After a failure the file may hold anything, and after an ending it may have made way for that.
    this.written = null;
    const replay = { ...toReplay(round, knownFrames), autosave };
    const displaced = await platform.request('round:autosave', this.session.autosaveName, replay);
    if (autosave !== 'finished') this.written = round.line;
    if (displaced) displacements.leftSlot(displaced);
  }
}
