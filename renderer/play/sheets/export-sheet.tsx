import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { paceOf } from '../../../shared/engine/playback/pace';
import { t } from '../../../shared/text/translate';
import { Sheet } from '../../components/sheet';
import { Still } from '../../components/still';
import { useServices, type Services } from '../../components/use-services';
import { Footage } from '../../export/footage';
import type { Session } from '../../session/session';
import { clockText, durationText } from '../../wording/phrases';
import { Slider } from '../../ui/slider';
import './export-sheet.css';

const SUGGESTED_SECONDS = 20;

/** Lets the player choose a stretch of the round, and saves it as a video. */
export function ExportSheet(): ReactNode {
  const subject = useStore(useServices().exporter.subject);
  return subject && <StretchPicker subject={subject} />;
}

function StretchPicker({ subject }: { readonly subject: Session }): ReactNode {
  const services = useServices();
  const { game, playhead } = subject.machine;
  const { line } = playhead;
  const suggested = SUGGESTED_SECONDS * paceOf(game).framesPerSecond;
  const [to, setTo] = useState(playhead.frame || Math.min(line.length, suggested));
  const [from, setFrom] = useState(Math.max(0, to - suggested));
  const footage = new Footage(line, from, to);
  const obstacle = obstacleTo(footage, to - from);

  const ends = [
    { label: t('From'), value: from, onChange: setFrom },
    { label: t('To'), value: to, onChange: setTo },
  ];
  return (
    <Sheet title={t('Export a video')}>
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
          {obstacle ??
            t('The video will be {length} long, with sound.', {
              length: durationText(Math.round(footage.seconds)),
            })}
        </p>
        <button
          className="primary last"
          disabled={!!obstacle}
          onClick={() => void save(subject, footage, services)}
        >
          {t('Export')}
        </button>
      </div>
    </Sheet>
  );
}

function obstacleTo(footage: Footage, frames: number): string | null {
  if (footage.line.length === 0) return t('There is nothing to export yet. Play a little first.');
  return frames > 0 ? null : t('The video must end after it starts.');
}

function save(subject: Session, footage: Footage, services: Services): Promise<void> {
  services.navigation.showSheet(null);
  return services.notifier.attempt(async () =>
    (await import('../../export/export-video')).exportVideo(subject, footage, services),
  );
}
