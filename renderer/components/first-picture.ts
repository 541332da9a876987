// A window that is covered or minimised draws nothing.
const LONGEST_WAIT_MILLISECONDS = 1000;

let shown: Promise<void> | undefined;

/**
 * Resolves once the page has been drawn. Whatever the first screen can
 * do without waits for this: starting a storage thread alone takes a core for as long as drawing.
 */
export function firstPicture(): Promise<void> {
  return (shown ??= new Promise((resolve) => {
    new PerformanceObserver((entries, observer) => {
      if (entries.getEntriesByName('first-contentful-paint').length === 0) return;
      observer.disconnect();
      resolve();
    }).observe({ type: 'paint', buffered: true });
    setTimeout(resolve, LONGEST_WAIT_MILLISECONDS);
  }));
}
