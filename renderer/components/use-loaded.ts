import { useCallback, useEffect, useState } from 'react';
import { attempt } from '../services/notifier';

/**
 * What `load` gives, or undefined until it first has. It loads again when `load` changes, and a
 * failure is told to the player.
 */
export function useLoaded<Value>(load: (signal: AbortSignal) => Promise<Value>): Value | undefined {
  const [loaded, setLoaded] = useState<{ readonly value: Value }>();
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    void attempt(() =>
      load(signal).then(
        (value) => (signal.aborted ? undefined : setLoaded({ value })),
        (error: unknown) => {
          if (!signal.aborted) throw error;
        },
      ),
    );
    return () => controller.abort();
  }, [load]);
  return loaded?.value;
}

/** As {@link useLoaded}, for files that may change while the player is in another window. */
export function useFresh<Value>(load: () => Promise<Value>): [Value | undefined, () => void] {
  const [visit, setVisit] = useState(() => Promise.resolve());
  const reload = useCallback(() => setVisit(Promise.resolve()), []);
  useEffect(() => {
    window.addEventListener('focus', reload);
    return () => window.removeEventListener('focus', reload);
  }, [reload]);
  return [useLoaded(useCallback(() => visit.then(load), [visit, load])), reload];
}
