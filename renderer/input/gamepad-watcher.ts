import type { Drawable } from '../../shared/engine/loop';
import type { Message, Notifier } from '../services/notifier';
import type { SessionHost } from '../session/session-host';
import type { GamepadHandler } from './gamepad-handler';

const POLL_MILLISECONDS = 8;

const UNKNOWN_PAD: Message = {
  kind: 'note',
  text: 'A gamepad is connected whose buttons the app does not know. Try its XInput mode.',
};

/**
 * Polls gamepads while one could be playing. As long as a page so much as listens for one, Chromium
 * spends about 1% of a core on looking, so on a menu, or paused with no gamepad, nothing listens.
 */
export class GamepadWatcher implements Drawable {
  private listening: AbortController | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private connected = false;
  private warned = false;

  constructor(
    private readonly host: SessionHost,
    private readonly notifier: Notifier,
    private readonly handler: GamepadHandler,
  ) {}

  draw(): void {
    const session = this.host.inFront;
    const wanted = session && (this.connected || session.machine.transport.speed !== 0);
    if (wanted && !this.listening) {
      this.listening = new AbortController();
      window.addEventListener('gamepadconnected', () => this.poll(), {
        signal: this.listening.signal,
      });
      this.poll();
    } else if (!wanted && this.listening) {
      this.listening.abort();
      this.listening = null;
      clearTimeout(this.timer);
      this.handler.poll([]);
    }
  }

  private poll(): void {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    // Any other mapping has its buttons and axes in an order that only its maker knows.
    const known = pads.filter(({ mapping }) => mapping === 'standard');
    if (known.length < pads.length && !this.warned) this.notifier.tell(UNKNOWN_PAD);
    this.warned ||= known.length < pads.length;
    this.connected = known.length > 0;
    clearTimeout(this.timer);
    if (this.connected) this.timer = setTimeout(() => this.poll(), POLL_MILLISECONDS);
    this.handler.poll(document.hasFocus() ? known : []);
  }
}
