import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withProgram } from '../harness/platform';
import { scratchFolder } from '../harness/scratch-folder';
import { launchPlayer } from './play-page';
import { writeRound } from './rounds';

function probe(path) {
  const args = ['-v', 'error', '-count_frames', '-show_streams', '-of', 'json', path];
  return JSON.parse(execFileSync('ffprobe', args, { encoding: 'utf8' })).streams[0];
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

  await exportStretch(0, 7200);
  await app.page.getByRole('progressbar').waitFor();
  await app.click('Cancel');
  await app.page.getByRole('progressbar').waitFor({ state: 'detached' });
  expect(readdirSync(folder)).toEqual([]);

  await app.seek(300);
  const start = await exportAs('start.png', () => app.press('ControlOrMeta+p'));
  await app.seek(359);
  const end = await exportAs('end.png', () => app.clickMenu('File', 'Export Picture…'));
  expect(probe(end)).toMatchObject({ codec_name: 'png', width: 1920 });

  const video = await exportAs('clip.mp4', () => exportStretch(300, 359));
  expect(probe(video)).toMatchObject({
    codec_name: 'h264',
    pix_fmt: 'yuv420p',
    height: 720,
    nb_read_frames: '60',
    r_frame_rate: '60/1',
  });
  expect(difference(lastPicture(video), lastPicture(end))).toBeLessThan(
    difference(lastPicture(video), lastPicture(start)),
  );
});
