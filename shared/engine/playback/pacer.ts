import type { Pace } from './pace';

// A screen's timestamps wobble by a fraction of a millisecond. Taking such a refresh as exactly
// one frame stops a 60 Hz screen from alternating between no step and two.
const SNAP_FRAMES = 0.02;

// On such a screen the picture edges up to the newest frame, so an input shows at once.
const CATCH_UP_FRAMES = 0.01;

// After a rewind the player needs a moment to see where everything is heading.
const EASE_SECONDS = 0.5;
const EASE_FIRST_SPEED = 0.2;

/** The accumulator: turns real time into whole frames, and the remainder into a blend. */
export class Pacer {
  /** How far time has come into the frame shown, above 0 and up to 1. */
  private phase = 1;
  /** The seconds since the frame shown was made. */
  private age = Infinity;

  /** The share of the asked speed at which time runs. */
  private ease = 1;

  constructor(private readonly pace: Pace) {}

  /** How far to draw the picture from the frame before to the frame shown. */
  get blend(): number {
    return this.pace.blend(this.phase, this.age);
  }

  /** How far time has come into the frame shown. */
  get fraction(): number {
    return this.phase;
  }

  /** Whether the picture still moves after its frame was made. */
  get settling(): boolean {
    return this.age < this.pace.settleSeconds;
  }

  /** How many frames fall due in some seconds at a speed; negative when going back. */
  framesDue(seconds: number, speed: number): number {
    const frames = seconds * speed * this.ease * this.pace.framesPerSecond;
    this.ease = Math.min(1, this.ease + ((1 - EASE_FIRST_SPEED) * seconds) / EASE_SECONDS);
    const whole = Math.round(frames);
    if (whole > 0 && Math.abs(frames - whole) < SNAP_FRAMES) {
      this.phase = Math.min(1, this.phase + CATCH_UP_FRAMES);
      return whole;
    }
    const due = Math.ceil(this.phase + frames) - 1;
    this.phase += frames - due;
    return due;
  }

  /** Starts slowly, and soon comes up to speed. */
  easeIn(): void {
    this.ease = EASE_FIRST_SPEED;
  }

  /** Starts the glide that follows a frame at `input` pace. */
  unsettle(): void {
    this.age = 0;
  }

  /** Lets that glide go on. */
  settle(seconds: number): void {
    this.age += seconds;
  }

  /** Lands exactly on the frame shown. Its glide may go on. */
  land(): void {
    this.phase = 1;
  }

  /** Lands, with nothing in motion. */
  rest(): void {
    this.land();
    this.age = Infinity;
    this.ease = 1;
  }
}
