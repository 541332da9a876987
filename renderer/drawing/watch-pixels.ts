import type { Size } from '../../shared/engine/geometry';

/** Tells how many device pixels an element covers, now and on any change. Gives the way to stop. */
export function watchPixels(element: Element, onChange: (pixels: Size) => void): () => void {
  const observer = new ResizeObserver(([entry]) => {
    const [box] = entry?.devicePixelContentBoxSize ?? [];
    if (box) onChange({ width: box.inlineSize, height: box.blockSize });
  });
  observer.observe(element, { box: 'device-pixel-content-box' });
  return () => observer.disconnect();
}
