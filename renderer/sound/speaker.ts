import { useSettings } from '../services/settings';
import { Synth } from './synth';
import type { Tone } from './tone';

// A running audio context costs CPU even in silence.
const DOZE_MILLISECONDS = 5000;

/** The audio device. It is opened at the first sound, and let go of soon after the last. */
class Speaker {
  private device: { readonly context: AudioContext; readonly synth: Synth } | null = null;
  private dozeTimer: ReturnType<typeof setTimeout> | undefined;

  /** Plays tones, unless the sound is off or the window is in the background. */
  play(tones: readonly Tone[]): void {
    const { muted, volume } = useSettings.getState();
    if (tones.length === 0 || muted || volume === 0 || !document.hasFocus()) return;
    const { context, synth } = (this.device ??= openDevice());
    // With no audio device the context never runs, and the game goes on in silence.
    if (context.state === 'suspended') context.resume().catch(() => undefined);
    synth.play(tones, volume);
    clearTimeout(this.dozeTimer);
    this.dozeTimer = setTimeout(() => {
      synth.stop();
      context.suspend().catch(() => undefined);
    }, DOZE_MILLISECONDS);
  }

  /** Ends whatever is sounding. */
  hush(): void {
    this.device?.synth.stop();
  }
}

function openDevice(): { context: AudioContext; synth: Synth } {
  const context = new AudioContext();
  return { context, synth: new Synth(context) };
}

/** The one speaker. */
export const speaker = new Speaker();
