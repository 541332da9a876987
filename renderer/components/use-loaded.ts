import { useCallback, useEffect, useState } from 'react';
import { firstPicture } from './first-picture';
import { useServices, type Services } from './use-services';

/** Fetches something for a component, until the signal says that it is no longer wanted. */
type Loader<Value> = (services: Services, signal: AbortSignal) => Promise<Value>;

/**
 * What `load` gives, or undefined until it first has. It loads again when `load` changes, and a
 * failure is told to the player.
 */
export function useLoaded<Value>(load: Loader<Value>): Value | undefined {
  const services = useServices();
  const [loaded, setLoaded] = useState<{ readonly value: Value }>();
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    void services.notifier.attempt(() =>
      firstPicture()
        .then(() => load(services, signal))
        .then(
          (value) => (signal.aborted ? undefined : setLoaded({ value })),
          (error: unknown) => {
            if (!signal.aborted) throw error;
          },
        ),
    );
    return () => controller.abort();
  }, [load, services]);
  return loaded?.value;
}

/** As {@link useLoaded}, for files that may change while the player is in another window. */
export function useFresh<Value>(load: Loader<Value>): [Value | undefined, () => void] {
  const [visit, setVisit] = useState(() => Promise.resolve());
  const reload = useCallback(() => setVisit(Promise.resolve()), []);
  useEffect(() => {
    window.addEventListener('focus', reload);
    return () => window.removeEventListener('focus', reload);
  }, [reload]);
  const loadOnVisit: Loader<Value> = useCallback(
    (...args) => visit.then(() => load(...args)),
    [visit, load],
  );
  return [useLoaded(loadOnVisit), reload];
}
