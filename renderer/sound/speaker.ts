import type { Platform } from '../services/platform';
import type { SettingsStore } from '../services/settings';
import { Synth } from './synth';
import type { Tone } from './tone';

// A running audio context costs CPU even in silence.
const DOZE_MILLISECONDS = 5000;

// About one frame. Most of what sound costs is waking for each buffer, and the default is half this.
const BUFFER_SECONDS = 0.02;

/** The audio device. It is opened when it is first woken, and let go of soon after the last sound. */
export class Speaker {
  private device: { readonly context: AudioContext; readonly synth: Synth } | null = null;
  private dozeTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsStore,
  ) {}

  /** Plays tones, unless the sound is off or the window is in the background. */
  play(tones: readonly Tone[]): void {
    if (tones.length > 0) this.wake()?.play(tones, this.settings.current.volume);
  }

  /** Has the device running for the next few seconds, if anything would be heard. */
  wake(): Synth | null {
    const { muted, volume } = this.settings.current;
    if (muted || volume === 0 || !this.platform.hasFocus()) return null;
    const { context, synth } = (this.device ??= openDevice());
    // With no audio device the context never runs, and the game goes on in silence.
    if (context.state !== 'running') context.resume().catch(() => undefined);
    clearTimeout(this.dozeTimer);
    this.dozeTimer = setTimeout(() => {
      synth.stop();
      context.suspend().catch(() => undefined);
    }, DOZE_MILLISECONDS);
    return synth;
  }

  /** Ends whatever is sounding. */
  hush(): void {
    this.device?.synth.stop();
  }
}

function openDevice(): { context: AudioContext; synth: Synth } {
  const context = new AudioContext({ latencyHint: BUFFER_SECONDS });
  return { context, synth: new Synth(context) };
}
