import { Synth } from '../sound/synth';
import type { Tone } from '../sound/tone';

/** The format of a video's sound. */
export const SOUND_FORMAT = { sampleRate: 48_000, numberOfChannels: 2 } as const;

// A little under full scale, which an encoder may overshoot.
const VOLUME = 0.95;

interface Cue {
  readonly tones: readonly Tone[];
  readonly start: number;
  readonly end: number;
}

/** Synthesises a video's sound a piece at a time, so that its length costs no memory. */
export class SoundRecorder {
  private cues: Cue[] = [];
  private doneSeconds = 0;

  /** Starts tones at a time in the video, which must not be rendered yet. */
  add(tones: readonly Tone[], start: number): void {
    if (tones.length === 0) return;
    const longest = Math.max(...tones.map(({ delay = 0, seconds }) => delay + seconds));
    this.cues.push({ tones, start, end: start + longest });
  }

  /** The sound from the end of the last piece until a time. */
  async renderUntil(seconds: number): Promise<AudioBuffer> {
    const { sampleRate, numberOfChannels } = SOUND_FORMAT;
    const samples = (time: number): number => Math.round(time * sampleRate);
    // Tones that ring on from the last piece are played again from their start, and that is cut off.
    const origin = Math.min(this.doneSeconds, ...this.cues.map(({ start }) => start));
    const context = new OfflineAudioContext(1, samples(seconds) - samples(origin), sampleRate);
    const synth = new Synth(context);
    for (const { tones, start } of this.cues) synth.play(tones, VOLUME, start - origin);
    const rendered = (await context.startRendering()).getChannelData(0);
    const fresh = rendered.subarray(samples(this.doneSeconds) - samples(origin));

    this.cues = this.cues.filter(({ end }) => end > seconds);
    this.doneSeconds = seconds;
    const piece = new AudioBuffer({ ...SOUND_FORMAT, length: fresh.length });
    for (let channel = 0; channel < numberOfChannels; channel++)
      piece.copyToChannel(fresh, channel);
    return piece;
  }
}
