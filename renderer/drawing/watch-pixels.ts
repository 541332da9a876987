import type { Size } from '../../shared/engine/geometry';

/** Tells how many device pixels an element covers, now and on any change. Gives the way to stop. */
export function watchPixels(element: Element, onChange: (pixels: Size) => void): () => void {
  // Safari, where a replay's web page may run, knows only CSS pixels.
  const exact = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
  const observer = new ResizeObserver(([entry]) => {
    const [box] = (exact ? entry?.devicePixelContentBoxSize : entry?.contentBoxSize) ?? [];
    const pixels = (size: number): number => Math.round(exact ? size : size * devicePixelRatio);
    if (box) onChange({ width: pixels(box.inlineSize), height: pixels(box.blockSize) });
  });
  observer.observe(element, { box: exact ? 'device-pixel-content-box' : 'content-box' });
  return () => observer.disconnect();
}
