import { FRAMES_PER_SECOND, isTurnBased, type Game } from './game';
import { SETTLE_SECONDS } from './scene';

const TURNS_PER_SECOND = 4;
const GESTURE_FRAMES_PER_SECOND = 30;

// A screen's timestamps wobble by a fraction of a millisecond. Taking such a refresh as exactly
// one frame stops a 60 Hz screen from alternating between no step and two.
const SNAP_FRAMES = 0.02;

// On such a screen the picture edges up to the newest frame, so an input shows at once.
const CATCH_UP_FRAMES = 0.01;

/** How many frames of a game pass in a second of watching. */
export function framesPerSecond(game: Game): number {
  if (game.pace === 'clock') return FRAMES_PER_SECOND;
  return isTurnBased(game) ? TURNS_PER_SECOND : GESTURE_FRAMES_PER_SECOND;
}

/** The accumulator: turns real time into whole frames, and the remainder into a blend. */
export class Pacer {
  /** How far time has come into the frame shown, above 0 and up to 1. */
  private phase = 1;
  /** At `input` pace, how far the picture has settled since its frame was made. */
  private settled = 1;

  constructor(private readonly game: Game) {}

  /** How far to draw the picture from the frame before to the frame shown. */
  get blend(): number {
    return this.game.pace === 'clock' ? this.phase : this.settled;
  }

  /** How far time has come into the frame shown. */
  get fraction(): number {
    return this.phase;
  }

  /** Whether the picture still moves after its frame was made. */
  get settling(): boolean {
    return this.settled < 1;
  }

  /** How many frames fall due in some seconds at a speed; negative when going back. */
  framesDue(seconds: number, speed: number): number {
    const frames = seconds * speed * framesPerSecond(this.game);
    const whole = Math.round(frames);
    if (whole > 0 && Math.abs(frames - whole) < SNAP_FRAMES) {
      this.phase = Math.min(1, this.phase + CATCH_UP_FRAMES);
      return whole;
    }
    const due = Math.ceil(this.phase + frames) - 1;
    this.phase += frames - due;
    return due;
  }

  /** Starts the glide that follows a frame at `input` pace. */
  unsettle(): void {
    if (this.game.pace === 'input') this.settled = 0;
  }

  /** Lets that glide go on. */
  settle(seconds: number): void {
    this.settled = Math.min(1, this.settled + seconds / SETTLE_SECONDS);
  }

  /** Lands exactly on the frame shown, with nothing in motion. */
  rest(): void {
    this.phase = 1;
    this.settled = 1;
  }
}
