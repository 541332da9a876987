import { Dice } from '../../shared/engine/dice';
import type { Tone } from './tone';

const ATTACK_SECONDS = 0.004;
const SILENCE = 0.0005;
const VOICE_LIMIT = 24;

// Square and sawtooth waves tire the ear above this.
const MELLOW_HERTZ = 5200;

// The limiter takes signals up to this many times full scale, and gives back less than full scale.
const HEADROOM = 8;
const CEILING = 0.9;

/** Plays tones on an audio context, through a soft limiter that no pile of them can clip. */
export class Synth {
  private readonly input: GainNode;
  private readonly output: GainNode;
  private readonly noise: AudioBuffer;
  /** When each tone ends. An offline context tells of no ending until it has rendered them all. */
  private readonly sounding = new Map<AudioScheduledSourceNode, number>();

  constructor(private readonly context: BaseAudioContext) {
    this.input = new GainNode(context, { gain: 1 / HEADROOM });
    this.output = new GainNode(context);
    this.input
      .connect(new BiquadFilterNode(context, { type: 'lowpass', frequency: MELLOW_HERTZ }))
      .connect(new WaveShaperNode(context, { curve: limiterCurve() }))
      .connect(this.output)
      .connect(context.destination);
    this.noise = whiteNoise(context);
  }

  /** Plays tones at a volume from 0 to 1, now or later. Those past the limit of voices are dropped. */
  play(tones: readonly Tone[], volume: number, at = this.context.currentTime): void {
    // The ear hears loudness by ratio, so a squared volume makes the slider feel even.
    this.output.gain.value = volume * volume;
    for (const [source, end] of this.sounding) if (end <= at) this.sounding.delete(source);
    for (const tone of tones.slice(0, VOICE_LIMIT - this.sounding.size)) this.start(tone, at);
  }

  /** Ends every tone. */
  stop(): void {
    for (const source of this.sounding.keys()) source.stop();
    this.sounding.clear();
  }

  private start(tone: Tone, at: number): void {
    const start = at + (tone.delay ?? 0);
    const end = start + tone.seconds;
    const { source, sound, pitch } = this.generatorFor(tone.wave);
    pitch.setValueAtTime(tone.hertz, start);
    if (tone.glideTo) pitch.exponentialRampToValueAtTime(tone.glideTo, end);

    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(tone.gain, start + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
    sound.connect(envelope).connect(this.input);

    source.onended = () => envelope.disconnect();
    this.sounding.set(source, end);
    source.start(start);
    source.stop(end);
  }

  private generatorFor(wave: Tone['wave']): {
    source: AudioScheduledSourceNode;
    sound: AudioNode;
    pitch: AudioParam;
  } {
    if (wave !== 'noise') {
      const oscillator = new OscillatorNode(this.context, { type: wave });
      return { source: oscillator, sound: oscillator, pitch: oscillator.frequency };
    }
    const source = new AudioBufferSourceNode(this.context, { buffer: this.noise, loop: true });
    const filter = new BiquadFilterNode(this.context, { type: 'bandpass' });
    return { source, sound: source.connect(filter), pitch: filter.frequency };
  }
}

function limiterCurve(): Float32Array<ArrayBuffer> {
  const half = 1024;
  return Float32Array.from(
    { length: 2 * half + 1 },
    (_, index) => CEILING * Math.tanh((HEADROOM * (index - half)) / half),
  );
}

function whiteNoise(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  const dice = new Dice(1);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => dice.between(-1, 1)),
    0,
  );
  return buffer;
}
