import {
  AudioBufferSource,
  canEncodeAudio,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  StreamTarget,
  WebMOutputFormat,
  type AudioCodec,
  type StreamTargetChunk,
  type VideoCodec,
} from 'mediabunny';
import { FRAMES_PER_SECOND } from '../../shared/engine/game';
import { t } from '../../shared/text/translate';
import type { Job } from '../services/jobs';
import { slicer } from '../services/slices';
import type { Session } from '../session/session';
import { tonesOf } from '../sound/tone';
import type { Footage } from './footage';
import { SOUND_FORMAT, SoundRecorder } from './sound-recorder';
import { VideoFrame } from './video-frame';

const VIDEO_BITS_PER_SECOND = 4_000_000;
const AUDIO_BITS_PER_SECOND = 128_000;
const PICTURES_PER_SOUND_PIECE = 2 * FRAMES_PER_SECOND;
// No codec's packets of sound are shorter than 10 ms.
const MOST_PACKETS_PER_SECOND = 100;
// An encoder adds some packets before the sound and after it.
const SPARE_PACKETS = 16;
const WRITE_BYTES = 1024 * 1024;

/** A container, and the codecs in it. */
interface VideoFormat {
  readonly kind: 'mp4' | 'webm';
  readonly video: VideoCodec;
  readonly audio: AudioCodec;
}

/** A stretch of a round, and where its video goes. */
interface VideoOrder {
  readonly session: Session;
  readonly footage: Footage;
  readonly format: VideoFormat;
  readonly write: (bytes: Uint8Array, position: number) => Promise<void>;
}

/** H.264 and AAC in MP4, which nearly every player opens, if this computer can make it; or else WebM. */
export async function bestFormat(): Promise<VideoFormat> {
  const video = await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8']);
  if (!video)
    throw new Error(t('This computer cannot make videos. Share a web page or a picture instead.'));
  if (video !== 'avc') return { kind: 'webm', video, audio: 'opus' };
  // Chromium has no AAC encoder on Linux, and many players are silent on any other sound in MP4.
  if (!(await canEncodeAudio('aac', { ...SOUND_FORMAT, bitrate: AUDIO_BITS_PER_SECOND }))) {
    (await import('@mediabunny/aac-encoder')).registerAacEncoder();
  }
  return { kind: 'mp4', video, audio: 'aac' };
}

/** Encodes a video with its sound, and writes it as it goes. */
export async function encodeVideo(order: VideoOrder, { signal, report }: Job): Promise<void> {
  const { session, footage, format } = order;
  const frame = new VideoFrame(session);
  const recorder = new SoundRecorder();
  const pictures = new CanvasSource(frame.canvas, {
    codec: format.video,
    bitrate: VIDEO_BITS_PER_SECOND,
  });
  const sound = new AudioBufferSource({ codec: format.audio, bitrate: AUDIO_BITS_PER_SECOND });
  const output = outputFor(order);
  // An MP4's index goes first, so that it plays while it downloads, and these counts give its size.
  const soundPackets = footage.seconds * MOST_PACKETS_PER_SECOND;
  output.addVideoTrack(pictures, {
    frameRate: FRAMES_PER_SECOND,
    maximumPacketCount: footage.length,
  });
  output.addAudioTrack(sound, { maximumPacketCount: Math.ceil(soundPackets) + SPARE_PACKETS });

  try {
    await output.start();
    const breathe = slicer(signal);
    let done = 0;
    for (const { scene, events } of footage.takes()) {
      frame.paint(scene);
      recorder.add(tonesOf(session.view.voice, events), done / FRAMES_PER_SECOND);
      await pictures.add(done / FRAMES_PER_SECOND, 1 / FRAMES_PER_SECOND);
      if (++done % PICTURES_PER_SOUND_PIECE === 0 || done === footage.length) {
        await sound.add(await recorder.renderUntil(done / FRAMES_PER_SECOND));
      }
      report(done / footage.length);
      await breathe();
    }
    await output.finalize();
  } catch (error) {
    // After a failed write the stream cannot be closed either, and the first cause is the one to tell.
    await output.cancel().catch(() => undefined);
    throw error;
  } finally {
    frame.close();
  }
}

function outputFor({ format, write }: VideoOrder): Output {
  const stream = new WritableStream<StreamTargetChunk>({
    write: ({ data, position }) => write(data, position),
  });
  return new Output({
    format:
      format.kind === 'mp4'
        ? new Mp4OutputFormat({ fastStart: 'reserve' })
        : new WebMOutputFormat(),
    target: new StreamTarget(stream, { chunked: true, chunkSize: WRITE_BYTES }),
  });
}
