import type { ReactNode } from 'react';
import { useLoaded } from '../../components/use-loaded';
import '../../components/still.css';

// They are part of the script, so that they are in the first picture that the window shows.
const POSTERS = import.meta.glob<string>('../../games/*/poster.webp', {
  query: '?inline',
  import: 'default',
  eager: true,
});

// Chromium decodes a picture anew once no element shows it, and keeps every decoding: half a megabyte
// for each return to the Arcade screen. So one element of each poster is held for good.
const held = new Map<string, HTMLImageElement>();

function hold(image: HTMLImageElement | null): void {
  if (image && !held.has(image.src))
    held.set(image.src, Object.assign(new Image(), { src: image.src }));
}

const afterFirstPicture = (): Promise<boolean> => Promise.resolve(true);

/** The address of a game's poster, if it has one. */
export function posterOf(game: string): string | undefined {
  return POSTERS[`../../games/${game}/poster.webp`];
}

/** A ready-made picture of a game, which needs no round to be simulated or drawn. */
export function Poster({ game }: { readonly game: string }): ReactNode {
  const poster = posterOf(game);
  // Blurring is slow with no GPU, and the launch need not wait for it.
  const glows = useLoaded(afterFirstPicture);
  return (
    poster && (
      <span className="still">
        {glows && <img className="glow" src={poster} alt="" />}
        <img ref={hold} className="poster" src={poster} alt="" decoding="sync" draggable={false} />
      </span>
    )
  );
}
