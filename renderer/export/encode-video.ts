import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  WebMOutputFormat,
} from 'mediabunny';
import { FRAMES_PER_SECOND } from '../../shared/engine/game';
import { viewOf } from '../games/catalogue';
import { fit, Painter } from '../games/painter';
import type { Job } from '../services/jobs';
import { slicer } from '../services/slices';
import type { Footage } from './footage';

const VIDEO_BOX = { width: 1280, height: 720 };
const BITS_PER_SECOND = 4_000_000;

/** A finished video file. */
export interface Video {
  readonly kind: 'mp4' | 'webm';
  readonly bytes: Uint8Array;
}

/** Encodes footage as H.264 in MP4, which nearly every player opens, or else as WebM. */
export async function encodeVideo(footage: Footage, { signal, report }: Job): Promise<Video> {
  const { id, field } = footage.line.game;
  const size = fit(field, VIDEO_BOX);
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], size);
  if (!codec) throw new Error('This computer has no video encoder that the app can use.');
  const kind = codec === 'avc' ? 'mp4' : 'webm';

  const canvas = new OffscreenCanvas(size.width, size.height);
  const painter = new Painter(viewOf(id), canvas);
  const source = new CanvasSource(canvas, { codec, bitrate: BITS_PER_SECOND });
  const output = new Output({
    format: kind === 'mp4' ? new Mp4OutputFormat() : new WebMOutputFormat(),
    target: new BufferTarget(),
  });
  output.addVideoTrack(source, { frameRate: FRAMES_PER_SECOND });

  try {
    await output.start();
    const breathe = slicer(signal);
    let done = 0;
    for (const scene of footage.scenes()) {
      painter.paint(scene);
      await source.add(done / FRAMES_PER_SECOND, 1 / FRAMES_PER_SECOND);
      report(++done / footage.length);
      await breathe();
    }
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  if (!output.target.buffer) throw new Error('The video encoder gave nothing back.');
  return { kind, bytes: new Uint8Array(output.target.buffer) };
}
