import { useEffect, useRef, type ReactNode, type RefObject } from 'react';
import { brushOf, discard, setSpriteScale } from '../drawing/sprite';
import { watchPixels } from '../drawing/watch-pixels';
import { useSession } from './use-session';
import './surround.css';

interface Props {
  /** The canvas of the field, which this one lies behind. */
  readonly field: RefObject<HTMLCanvasElement | null>;
}

/** A game's world beside its field. It is painted only when the layout changes, never in a frame. */
export function Surround({ field }: Props): ReactNode {
  const { view } = useSession();
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const stop = watchPixels(element, (pixels) => {
      const [outer, inner] = [element, field.current].map((each) => each?.getBoundingClientRect());
      if (!outer?.width || !inner?.width) return;
      const units = view.game.field.width / inner.width;
      const room = {
        x: (outer.x - inner.x) * units,
        y: (outer.y - inner.y) * units,
        width: outer.width * units,
        height: outer.height * units,
      };
      const scale = pixels.width / room.width;
      const brush = brushOf(Object.assign(element, pixels), true);
      brush.setTransform(scale, 0, 0, scale, -room.x * scale, -room.y * scale);
      setSpriteScale(brush, scale);
      view.surround?.(brush, room);
    });
    return () => {
      stop();
      if (!element.isConnected) discard(element);
    };
  }, [view, field]);
  return <canvas ref={canvas} className="surround" aria-hidden />;
}
