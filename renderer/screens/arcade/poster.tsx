import type { ReactNode } from 'react';
import '../../components/still.css';

// They are part of the script, so that they are in the first picture that the window shows.
const POSTERS = import.meta.glob<string>('../../games/*/poster.webp', {
  query: '?inline',
  import: 'default',
  eager: true,
});

/** The address of a game's poster, if it has one. */
export function posterOf(game: string): string | undefined {
  return POSTERS[`../../games/${game}/poster.webp`];
}

/** A ready-made picture of a game, which needs no round to be simulated or drawn. */
export function Poster({ game }: { readonly game: string }): ReactNode {
  const poster = posterOf(game);
  return (
    poster && (
      <span className="still">
        <img className="glow" src={poster} alt="" decoding="sync" />
        <img className="poster" src={poster} alt="" decoding="sync" draggable={false} />
      </span>
    )
  );
}
