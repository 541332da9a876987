import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Line } from '../../shared/engine/history/line';
import { Playhead } from '../../shared/engine/playback/playhead';
import type { Scene } from '../../shared/engine/scene';
import { brushOf } from '../drawing/sprite';
import { watchPixels } from '../drawing/watch-pixels';
import { viewOf } from '../games/catalogue';
import { Painter } from '../games/painter';
import { fitting } from '../ui/fitting';
import { useServices } from './use-services';
import './still.css';

// So few pixels, stretched, make a blur that costs nothing to draw.
const GLOW = { width: 6, height: 4 };

/** Paints one scene after another on a still's canvas, and gives the function that stops that. */
export type Animator = (paint: (scene: Scene) => void) => () => void;

interface Props {
  readonly line: Line;
  readonly frame: number;
  /** While it is set, the picture moves. */
  readonly animator?: Animator;
}

/** A picture of one frame, as large as fits its parent, on a glow of its own colours. */
export function Still({ line, frame, animator }: Props): ReactNode {
  const { settings } = useServices();
  const canvas = useRef<HTMLCanvasElement>(null);
  const glow = useRef<HTMLCanvasElement>(null);
  const { id, field } = line.game;

  // Before the page is painted, so that no screen appears with an empty picture.
  useLayoutEffect(() => {
    const [picture, wash] = [canvas.current, glow.current];
    if (!picture || !wash) return;
    const painter = new Painter(viewOf(id), picture);
    const paint = (scene: Scene): void =>
      painter.paint(scene, { calm: settings.calm, overlay: false });
    const stopWatching = watchPixels(picture, (pixels) => {
      painter.resize(pixels);
      paint(new Playhead(line).scene(1, frame));
      brushOf(wash).drawImage(picture, 0, 0, GLOW.width, GLOW.height);
      // The painter's backdrop is worth its memory only while the picture moves.
      if (!animator) painter.release();
    });
    const stopAnimating = animator?.(paint);
    return () => {
      stopWatching();
      stopAnimating?.();
      // By then React has taken the canvas off the page, if it is going to.
      queueMicrotask(() => painter.close());
    };
  }, [id, line, frame, animator, settings]);

  return (
    <span className="still" aria-hidden>
      <canvas ref={glow} className="glow" {...GLOW} />
      <canvas ref={canvas} style={fitting(field)} />
    </span>
  );
}
