import { useState, type ReactNode } from 'react';
import { paceOf } from '../../shared/engine/pace';
import { Sheet } from '../components/sheet';
import { Still } from '../components/still';
import { useServices, type Services } from '../components/use-services';
import { Footage, VIDEO_LIMIT_SECONDS } from '../export/footage';
import { clockText, durationText } from '../ui/phrases';
import { Slider } from '../ui/slider';
import { useSession } from './use-session';
import './export-sheet.css';

const SUGGESTED_SECONDS = 20;

/** Lets the player choose a stretch of the round, and saves it as a video. */
export function ExportSheet(): ReactNode {
  const services = useServices();
  const { game, playhead } = useSession().machine;
  const { line } = playhead;
  const suggested = SUGGESTED_SECONDS * paceOf(game).framesPerSecond;
  const [to, setTo] = useState(playhead.frame || Math.min(line.length, suggested));
  const [from, setFrom] = useState(Math.max(0, to - suggested));
  const footage = new Footage(line, from, to);
  const obstacle = obstacleTo(footage, to - from);

  const ends = [
    { label: 'From', value: from, onChange: setFrom },
    { label: 'To', value: to, onChange: setTo },
  ];
  return (
    <Sheet title="Export a video">
      <div className="stretch">
        {ends.map((end) => (
          <div key={end.label} className="field">
            <div className="preview">
              <Still line={line} frame={end.value} />
            </div>
            <Slider {...end} max={line.length} valueText={clockText(game, end.value)} />
          </div>
        ))}
      </div>
      <div className="row">
        <p role="status" className={obstacle ? 'problem' : 'quiet'}>
          {obstacle ?? `${durationText(Math.round(footage.seconds))} long, with no sound.`}
        </p>
        <button
          className="primary last"
          disabled={!!obstacle}
          onClick={() => void exportVideo(footage, services)}
        >
          Export
        </button>
      </div>
    </Sheet>
  );
}

function obstacleTo(footage: Footage, frames: number): string | null {
  if (footage.line.length === 0) return 'There is nothing to export yet. Play a little first.';
  if (frames <= 0) return 'The stretch must end after it starts.';
  if (footage.seconds <= VIDEO_LIMIT_SECONDS) return null;
  return `A video can be up to ${VIDEO_LIMIT_SECONDS / 60} minutes long.`;
}

async function exportVideo(footage: Footage, services: Services): Promise<void> {
  const { navigation, notifier, jobs, saver } = services;
  navigation.showSheet(null);
  const video = await notifier.attempt(() =>
    jobs.run('Making the video', async (job) =>
      (await import('../export/encode-video')).encodeVideo(footage, job),
    ),
  );
  const { id } = footage.line.game;
  if (video)
    await saver.save((platform) => platform.request('media:save', video.kind, id, video.bytes));
}
