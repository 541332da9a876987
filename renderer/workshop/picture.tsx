import { useCallback, useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { Size } from '../../shared/engine/geometry';
import type { Level } from '../../shared/engine/level';
import { customModeOf } from '../../shared/levels/custom-modes';
import type { Brush } from '../drawing/brush';
import { brushOf, discard, setSpriteScale } from '../drawing/sprite';
import { watchPixels } from '../drawing/watch-pixels';
import { fitting } from '../ui/fitting';
import { findEditor } from './editors';

interface Props {
  readonly field: Size;
  /** Draws in the field's units. The picture is drawn again whenever this changes. */
  readonly draw: (brush: Brush) => void;
}

/** A canvas of a field's shape, as large as fits the nearest size container, and always sharp. */
export function Picture({ field: { width, height }, draw }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [pixels, setPixels] = useState<Size>();
  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const stop = watchPixels(element, setPixels);
    return () => {
      stop();
      if (!element.isConnected) discard(element);
    };
  }, []);
  useLayoutEffect(() => {
    if (!canvas.current || !pixels?.width || !pixels.height) return;
    const brush = brushOf(canvas.current);
    brush.reset();
    brush.scale(pixels.width / width, pixels.height / height);
    setSpriteScale(brush, pixels.width / width);
    draw(brush);
  }, [pixels, width, height, draw]);
  return (
    <canvas
      ref={canvas}
      className="picture"
      {...pixels}
      style={fitting({ width, height })}
      aria-hidden
    />
  );
}

/** A level's picture in the gallery. */
export function LevelPicture({
  kind,
  level,
}: {
  readonly kind: string;
  readonly level: Level;
}): ReactNode {
  const draw = useCallback(
    (brush: Brush) => {
      const editor = findEditor(kind);
      if (editor?.thumbnail) editor.thumbnail(brush, level);
      else editor?.draw(brush, level);
    },
    [kind, level],
  );
  return <Picture field={customModeOf(kind).field} draw={draw} />;
}
