import { VIEWS } from '../../../renderer/games/registry';
import { Synth } from '../../../renderer/sound/synth';

// Runs in the page: the peak of every sound of a mode, played three times at once at full volume.
globalThis.loudestSounds = () =>
  Promise.all(
    VIEWS.map(async ({ voice }) => {
      const context = new OfflineAudioContext(1, 22_050, 44_100);
      const tones = Object.entries(voice).flatMap(([type, sound]) =>
        sound({ type, x: 0, y: 0, value: 1 }),
      );
      const loudest = tones.filter((tone) => !tone.delay).sort((a, b) => b.gain - a.gain);
      new Synth(context).play(
        loudest.flatMap((tone) => [tone, tone, tone]),
        1,
      );
      const samples = (await context.startRendering()).getChannelData(0);
      return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
    }),
  );
