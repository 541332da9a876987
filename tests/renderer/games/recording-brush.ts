import { onTestFinished, vi } from 'vitest';

/**
 * A brush that paints nothing, and lists each call as `[name, ...arguments]`. Until the test ends,
 * what is drawn in a sprite or traced in a `Path2D` goes on the same list.
 */
export function recordingBrush() {
  const calls = [];
  const record =
    (name) =>
    (...args) => {
      calls.push([name, ...args]);
      return brush;
    };
  const brush = new Proxy({}, { get: (styles, name) => styles[name] ?? record(name) });
  vi.stubGlobal('OffscreenCanvas', function (width, height) {
    return { width, height, getContext: () => brush };
  });
  vi.stubGlobal('Path2D', function () {
    return brush;
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  return { brush, calls };
}
