import { msg, t } from '../../shared/text/translate';
import type { Notifier } from '../services/notifier';
import type { GamepadHandler } from './gamepad-handler';

const POLL_MILLISECONDS = 8;
const SEARCH_POLL_MILLISECONDS = 100;

// Chromium reads the devices every 4 ms, and shows a gamepad once it has seen a button down.
const GLANCE = { milliseconds: 20, gapMilliseconds: 600 };

/** How long after the player's last sign of life a first gamepad is looked for. */
export const SEARCH_MILLISECONDS = 120_000;

const UNKNOWN_PAD = msg(
  'The app does not know this gamepad’s buttons. Try the gamepad’s XInput mode.',
);

/** The browser's gamepads. */
export interface PadSource {
  /** Whether a button that went down while it was closed is seen at the next glance. */
  readonly catchesUp: boolean;
  /** Starts Chromium reading the devices, and gives the function that stops it. */
  open(): () => void;
  /** Only while it is open. */
  read(): readonly (Gamepad | null)[];
  hasFocus(): boolean;
}

/**
 * Finds gamepads, and polls them. As long as a page so much as listens for one, Chromium spends
 * about 1% of a core on looking. So with none connected this only glances, where that misses nothing,
 * and at rest it does not look at all.
 */
export class GamepadWatcher {
  private pending: ReturnType<typeof setTimeout> | undefined;
  private reading = false;
  private searchUntil = 0;
  private warned = false;

  constructor(
    private readonly source: PadSource,
    private readonly notifier: Notifier,
    private readonly handler: GamepadHandler,
  ) {}

  /** Somebody is there, and may pick up a gamepad once their hands are off the keys and the mouse. */
  wake(): void {
    this.searchUntil = Math.max(this.searchUntil, Date.now() + SEARCH_MILLISECONDS);
    if (this.reading) return;
    if (this.source.catchesUp) this.glanceLater();
    else this.glance();
  }

  private get isSearching(): boolean {
    return this.source.hasFocus() && Date.now() < this.searchUntil;
  }

  // A glance holds the page until the main process has answered, so use of the window puts it off.
  private glanceLater(): void {
    clearTimeout(this.pending);
    this.pending = setTimeout(() => this.glance(), GLANCE.gapMilliseconds);
  }

  private glance(): void {
    clearTimeout(this.pending);
    this.reading = this.isSearching;
    if (!this.reading) return;
    const close = this.source.open();
    setTimeout(() => this.poll(close), GLANCE.milliseconds);
  }

  private poll(close: () => void): void {
    const pads = this.source.hasFocus() ? this.knownPads() : [];
    if (pads.length > 0) {
      // A wireless pad that falls asleep must be found again, however much later it wakes.
      this.searchUntil = Infinity;
      setTimeout(() => this.poll(close), POLL_MILLISECONDS);
    } else if (!this.source.catchesUp && this.isSearching) {
      setTimeout(() => this.poll(close), SEARCH_POLL_MILLISECONDS);
    } else {
      close();
      this.reading = false;
      this.glanceLater();
    }
    this.handler.poll(pads, Date.now());
  }

  // Any other mapping has its buttons and axes in an order that only its maker knows.
  private knownPads(): Gamepad[] {
    const pads = this.source.read().filter((pad) => pad !== null);
    const known = pads.filter(({ mapping }) => mapping === 'standard');
    if (known.length < pads.length && !this.warned) this.notifier.note(t(UNKNOWN_PAD));
    this.warned ||= known.length < pads.length;
    return known;
  }
}
