import { Camera, FileClock, Globe, Video, type LucideIcon } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { msg, t } from '../../../shared/text/translate';
import { Sheet } from '../../components/sheet';
import { useServices } from '../../components/use-services';
import type { ExportKind } from '../../export/exporter';
import './share-sheet.css';

const WAYS: readonly (readonly [ExportKind, LucideIcon, name: string, suits: string])[] = [
  ['page', Globe, msg('Web page'), msg('Anybody can watch and race this round in a browser.')],
  ['replay', FileClock, msg('Replay file'), msg('Send this to a friend who has Rewind Arcade.')],
  ['video', Video, msg('Video'), msg('Post this in a chat. It has the sound and the score.')],
  ['picture', Camera, msg('Picture file'), msg('This shows the moment that is on the screen.')],
];

/** The ways to share a round, and whom each suits. */
export function ShareSheet(): ReactNode {
  const { exporter, platform } = useServices();
  const offered = WAYS.filter(([kind]) => kind !== 'video' || platform.offers('export-video'));
  const ways = useRef<HTMLDivElement>(null);
  useEffect(() => ways.current?.querySelector('button')?.focus(), []);
  return (
    <Sheet title={t('Share this round')}>
      <div ref={ways} className="share-ways">
        {offered.map(([kind, Icon, name, suits]) => (
          <button key={kind} onClick={() => exporter.export(kind)}>
            <Icon />
            <b>{t(name)}</b> <span className="quiet">{t(suits)}</span>
          </button>
        ))}
      </div>
    </Sheet>
  );
}
