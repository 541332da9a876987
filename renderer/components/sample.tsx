import type { ReactNode } from 'react';
import type { Brush } from '../drawing/brush';
import { brushOf, setSpriteScale } from '../drawing/sprite';
import { watchPixels } from '../drawing/watch-pixels';

const SAMPLE_UNITS = 72;

interface Drawing {
  /** Draws it centred on the origin. */
  draw(brush: Brush): void;
}

/** One of a game's things, drawn by the game itself on a canvas 72 units wide. */
export function Sample({ of }: { readonly of: Drawing }): ReactNode {
  return <canvas aria-hidden ref={(canvas) => (canvas ? show(canvas, of) : undefined)} />;
}

function show(canvas: HTMLCanvasElement, drawing: Drawing): () => void {
  return watchPixels(canvas, ({ width, height }) => {
    Object.assign(canvas, { width, height });
    const [brush, scale] = [brushOf(canvas), width / SAMPLE_UNITS];
    brush.setTransform(scale, 0, 0, scale, width / 2, height / 2);
    setSpriteScale(brush, scale);
    drawing.draw(brush);
  });
}
