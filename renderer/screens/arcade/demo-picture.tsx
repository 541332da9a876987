import { useCallback, useMemo, type ReactNode } from 'react';
import { Still } from '../../components/still';
import { useLoaded } from '../../components/use-loaded';
import type { GameEntry } from '../../games/catalogue';
import { demoOf } from './demos';
import { playDemo } from './play-demo';
import { Poster, posterOf } from './poster';

interface Props {
  readonly entry: GameEntry;
  readonly playing: boolean;
}

/** A game's poster, or its demo while that plays. A game with no poster has its demo drawn instead. */
export function DemoPicture({ entry, playing }: Props): ReactNode {
  return (
    <>
      <Poster game={entry.game} />
      {(playing || !posterOf(entry.game)) && <Demo entry={entry} playing={playing} />}
    </>
  );
}

function Demo({ entry, playing }: Props): ReactNode {
  const demo = useLoaded(useCallback(() => demoOf(entry), [entry]));
  const from = demo?.bookmarks[0] ?? 0;
  const animator = useMemo(
    () => (demo && playing ? playDemo(demo, { from }) : undefined),
    [demo, playing, from],
  );
  return demo && <Still line={demo.line} frame={from} animator={animator} />;
}
