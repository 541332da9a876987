import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { viewOf } from '../../../renderer/games/catalogue';
import { tonesOf } from '../../../renderer/sound/tone';
import { withProgram } from '../harness/platform';
import { scratchFolder } from '../harness/scratch-folder';
import { launchPlayer } from './play-page';
import { writeRound } from './rounds';

function probe(path, stream = 0) {
  const args = ['-v', 'error', '-count_frames', '-show_streams', '-of', 'json', path];
  return JSON.parse(execFileSync('ffprobe', args, { encoding: 'utf8' })).streams[stream];
}

// A file's last picture, as 32 by 18 grey pixels.
function lastPicture(path) {
  const args = [
    '-v',
    'error',
    '-i',
    path,
    '-vf',
    'scale=32:18',
    '-pix_fmt',
    'gray',
    '-f',
    'rawvideo',
    '-',
  ];
  return execFileSync('ffmpeg', args).subarray(-32 * 18);
}

// The moments, in seconds, at which sound sets in after a tenth of a second of silence.
function onsets(path) {
  const args = ['-v', 'error', '-i', path, '-ac', '1', '-ar', '48000', '-f', 'f32le', '-'];
  const samples = new Float32Array(new Uint8Array(execFileSync('ffmpeg', args)).buffer);
  const loud = [...samples.keys()].filter((index) => Math.abs(samples[index]) > 0.01);
  return loud.filter((at, i) => i === 0 || at - loud[i - 1] > 4800).map((at) => at / 48_000);
}

const difference = (a, b) => a.reduce((sum, grey, i) => sum + Math.abs(grey - b[i]), 0) / a.length;

test('a frame exports as PNG and a stretch as video, which can be cancelled', async ({ skip }) => {
  skip(!withProgram('ffprobe', 'exported pictures and videos'));
  const folder = scratchFolder();
  const app = await launchPlayer();
  await app.show(writeRound('fishing/wild'));
  async function exportAs(name, start) {
    await app.answerNextDialog('save', join(folder, name));
    await start();
    await app.page.getByText(`Saved ${name}.`).waitFor({ timeout: 90_000 });
    return join(folder, name);
  }
  async function exportStretch(from, to) {
    await app.press('ControlOrMeta+e');
    await app.page.getByRole('slider', { name: 'From' }).fill(String(from));
    await app.page.getByRole('slider', { name: 'To', exact: true }).fill(String(to));
    await app.click('Export');
  }

  const older = join(folder, 'older.mp4');
  writeFileSync(older, 'an older video');
  await app.answerNextDialog('save', older);
  await exportStretch(0, 7200);
  await expect.poll(() => readdirSync(folder)).toHaveLength(2);
  await app.click('Cancel');
  await expect.poll(() => readdirSync(folder)).toEqual(['older.mp4']);
  expect(readFileSync(older, 'utf8')).toBe('an older video');

  await app.seek(300);
  const start = await exportAs('start.png', () => app.press('ControlOrMeta+p'));
  await app.seek(359);
  const end = await exportAs('end.png', () => app.clickMenu('File', 'Export Picture…'));
  expect(probe(end)).toMatchObject({ codec_name: 'png', width: 1920 });

  const video = await exportAs('clip.mp4', () => exportStretch(300, 359));
  expect(probe(video)).toMatchObject({
    codec_name: 'h264',
    // The j stands for full range, which Chromium gives from version 153 on.
    pix_fmt: expect.stringMatching(/^yuvj?420p$/),
    height: 720,
    nb_read_frames: '60',
    r_frame_rate: '60/1',
  });
  expect(difference(lastPicture(video), lastPicture(end))).toBeLessThan(
    difference(lastPicture(video), lastPicture(start)),
  );
});

test('a video from the library has each sound within a picture of its frame', async ({ skip }) => {
  skip(!withProgram('ffprobe', 'the sound of videos'));
  const app = await launchPlayer();
  const path = join(app.home, 'replays', 'round.rewind');
  const { line } = writeRound('breakout/classic', { path, frames: 200 });
  const video = join(scratchFolder(), 'round.mp4');
  await app.press('ControlOrMeta+3');
  await app.click('Share');
  await app.page.getByRole('button', { name: /^Video/ }).click();
  await app.answerNextDialog('save', video);
  await app.click('Export');
  await app.page.getByText('Saved round.mp4.').waitFor({ timeout: 90_000 });

  expect(probe(video, 1)).toMatchObject({ codec_name: 'aac', sample_rate: '48000' });
  const boxes = readFileSync(video, 'latin1').match(/moov|mdat/g);
  expect(boxes.slice(0, 2), 'the index comes first').toEqual(['moov', 'mdat']);
  expect(Number(probe(video, 1).duration)).toBeCloseTo(Number(probe(video).duration), 1);
  const { voice } = viewOf(line.game.id);
  const due = [...Array(201).keys()]
    .filter((frame) => frame > 0 && tonesOf(voice, line.frameAt(frame).events).length > 0)
    .map((frame) => frame / 60);
  const heard = onsets(video);
  expect(heard.length).toBeGreaterThan(1);
  expect(heard.at(-1)).toBeGreaterThan(2);
  for (const at of heard) {
    expect(Math.min(...due.map((time) => Math.abs(at - time)))).toBeLessThan(1 / 60);
  }
});
