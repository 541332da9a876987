import { useEffect, useRef, type ReactNode } from 'react';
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

/** Takes over a still's canvas, and gives the function that hands it back. */
export type Projector = (paint: (scene: Scene) => void) => () => void;

interface Props {
  readonly line: Line;
  readonly frame: number;
  /** While it is set, the picture moves. */
  readonly projector?: Projector;
}

/** A picture of one frame, as large as fits its parent, on a glow of its own colours. */
export function Still({ line, frame, projector }: Props): ReactNode {
  const { settings } = useServices();
  const canvas = useRef<HTMLCanvasElement>(null);
  const glow = useRef<HTMLCanvasElement>(null);
  const { id, field } = line.game;

  useEffect(() => {
    const [picture, wash] = [canvas.current, glow.current];
    if (!picture || !wash) return;
    const painter = new Painter(viewOf(id), picture);
    const paint = (scene: Scene): void => painter.paint(scene, { calm: settings.calm });
    const stopWatching = watchPixels(picture, (pixels) => {
      painter.resize(pixels);
      paint(new Playhead(line).scene(1, frame));
      brushOf(wash).drawImage(picture, 0, 0, GLOW.width, GLOW.height);
      // The painter's backdrop is worth its memory only while the picture moves.
      if (!projector) painter.release();
    });
    const stopProjecting = projector?.(paint);
    return () => {
      stopWatching();
      stopProjecting?.();
      painter.close();
    };
  }, [id, line, frame, projector, settings]);

  return (
    <span className="still" aria-hidden>
      <canvas ref={glow} className="glow" {...GLOW} />
      <canvas ref={canvas} style={fitting(field)} />
    </span>
  );
}
