import type { GameEvent } from '../../../shared/engine/game';
import type { Tick } from '../../../shared/engine/playback/driver';
import type { Drawable, Resettable, Tickable } from '../../../shared/engine/playback/loop';
import type { SettingsStore } from '../../services/settings';
import type { Speaker } from '../../sound/speaker';
import { arpeggio, note, tonesOf, type Tone } from '../../sound/tone';
import type { Session } from '../session';

const WHIRR_MILLISECONDS = 95;
const WHIRR_STEPS = [4, 2, 1, -1];

// Faster than this, a replay's sounds would run together, so only marked events are heard.
const FULL_SOUND_TOP_SPEED = 2;

/** For a new best score. It waits for the game's own last sound. */
export const FANFARE: readonly Tone[] = arpeggio([5, 7, 8, 10, 12, 15], 0.085, {
  wave: 'triangle',
  seconds: 0.6,
  gain: 0.28,
}).map((tone) => ({ ...tone, delay: 0.6 + (tone.delay ?? 0) }));

/** Gives voice to the frames that are played, and to going back. Seeks make no sound. */
export class SoundTrack implements Tickable, Drawable, Resettable {
  private heard: GameEvent[] = [];
  private whirrs = 0;
  private nextWhirr = 0;

  constructor(
    private readonly session: Session,
    private readonly speaker: Speaker,
    private readonly settings: SettingsStore,
  ) {}

  tick({ events }: Tick): void {
    const fast = this.session.machine.transport.speed > FULL_SOUND_TOP_SPEED;
    for (const event of events) if (!fast || event.mark) this.heard.push(event);
  }

  draw(): void {
    const { view, machine } = this.session;
    const { speed } = machine.transport;
    // A round that has just ended is not paused: its last sound rings out.
    const paused = speed === 0 && !machine.playhead.over;
    if (paused || this.settings.current.muted) this.speaker.hush();
    else if (speed < 0 && machine.moving) this.whirr(-speed);
    else this.speaker.play(tonesOf(view.voice, this.heard));
    this.heard = [];
  }

  reset(): void {
    this.speaker.hush();
  }

  // Tape running backwards: a falling figure, higher the faster it goes.
  private whirr(speed: number): void {
    if (performance.now() < this.nextWhirr) return;
    this.nextWhirr = performance.now() + WHIRR_MILLISECONDS;
    const step = WHIRR_STEPS[this.whirrs++ % WHIRR_STEPS.length] ?? 0;
    const hertz = note(step + Math.round(Math.log2(speed)));
    this.speaker.play([
      { wave: 'sine', hertz, glideTo: hertz * 0.84, seconds: 0.22, gain: 0.14 },
      { wave: 'noise', hertz: hertz * 4, glideTo: hertz * 2, seconds: 0.2, gain: 0.07 },
    ]);
  }
}
