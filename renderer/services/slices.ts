// Well under a frame, so that the window keeps drawing and answering during long work.
const SLICE_MILLISECONDS = 8;

/** Gives a function to await in a long loop. It lets the window paint whenever a slice is used up. */
export function slicer(signal: AbortSignal): () => Promise<void> {
  let sliceEnd = performance.now() + SLICE_MILLISECONDS;
  return async () => {
    if (performance.now() >= sliceEnd) {
      await nextTask();
      sliceEnd = performance.now() + SLICE_MILLISECONDS;
    }
    signal.throwIfAborted();
  };
}

/** Runs work that yields now and then to its end. `breathe` is awaited at each yield. */
export async function inSlices<Progress, Result>(
  work: Iterator<Progress, Result>,
  breathe: () => Promise<void>,
  onProgress?: (progress: Progress) => void,
): Promise<Result> {
  for (; ; await breathe()) {
    const slice = work.next();
    if (slice.done) return slice.value;
    onProgress?.(slice.value);
  }
}

// A timer would add four idle milliseconds to each slice, and a second when the window is hidden.
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
