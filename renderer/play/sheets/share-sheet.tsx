import { Camera, FileClock, Globe, Video, type LucideIcon } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Sheet } from '../../components/sheet';
import { useServices } from '../../components/use-services';
import type { ExportKind } from '../../export/exporter';
import './share-sheet.css';

const WAYS: readonly (readonly [ExportKind, LucideIcon, name: string, suits: string])[] = [
  ['page', Globe, 'Web page', 'For anyone. They watch and race it in a browser.'],
  ['replay', FileClock, 'Replay file', 'For a friend who has Rewind Arcade.'],
  ['video', Video, 'Video', 'For a chat or a post. With sound and the score.'],
  ['picture', Camera, 'Picture', 'For a quick look at this one moment.'],
];

/** The ways to share a round, and whom each suits. */
export function ShareSheet(): ReactNode {
  const { exporter } = useServices();
  const ways = useRef<HTMLDivElement>(null);
  useEffect(() => ways.current?.querySelector('button')?.focus(), []);
  return (
    <Sheet title="Share this round">
      <div ref={ways} className="share-ways">
        {WAYS.map(([kind, Icon, name, suits]) => (
          <button key={kind} onClick={() => exporter.export(kind)}>
            <Icon />
            <b>{name}</b> <span className="quiet">{suits}</span>
          </button>
        ))}
      </div>
    </Sheet>
  );
}
