import { expect, test } from 'vitest';
import { competentPlayer } from '../../players/competent';
import { injectModule } from '../harness/inject';
import { launchPlayer } from './play-page';
import { writeRound } from './rounds';

test('play and going back make sound; seeking, pausing and muting make none', async () => {
  const app = await launchPlayer();
  await app.page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (...args) {
      window.tones++;
      start.apply(this, args);
    };
  });
  const tones = () => app.page.evaluate(() => window.tones);
  const player = await competentPlayer({ id: { game: 'breakout', mode: 'classic' } });
  await app.show(writeRound('breakout/classic', { player, frames: 1800 }));
  for (const frame of [0, 1700, 300]) await app.seek(frame);
  await app.makeMoves(Array(60).fill('.'));
  expect(await tones()).toBe(0);

  await app.holdClock();
  await app.press('m', ']', 'p');
  await app.playPast(560);
  expect(await tones()).toBe(0);
  await app.press('m');
  await app.playUntil(tones);

  await app.press('p');
  const before = await tones();
  await app.page.keyboard.down('Backspace');
  await app.playUntil(async () => (await tones()) > before);
  await app.page.keyboard.up('Backspace');

  await injectModule(app.page, new URL('loudest-sound.ts', import.meta.url));
  for (const peak of await app.page.evaluate(() => window.loudestSounds())) {
    expect(peak).toBeGreaterThan(0.3);
    expect(peak, 'no pile of sounds clips').toBeLessThan(1);
  }
});
