import type { Drawable } from '../../../shared/engine/playback/loop';
import type { Platform } from '../../services/platform';
import type { SessionHost } from '../session-host';

/** Holds the screensaver off while a round runs: a replay or a gamepad gives the system no input. */
export class WakeLock implements Drawable {
  private held = false;

  constructor(
    private readonly platform: Platform,
    private readonly host: SessionHost,
  ) {}

  draw(): void {
    const machine = this.host.current?.machine;
    // A turn's glide is too short to matter.
    const byItself = machine?.pace.realTime || machine?.transport.mode === 'replaying';
    const running = byItself === true && machine?.moving === true;
    if (running !== this.held) void this.platform.request('window:keep-awake', running);
    this.held = running;
  }
}
