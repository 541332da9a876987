import { useEffect, useReducer, useState } from 'react';
import { useStore } from 'zustand';
import { firstPicture } from './first-picture';
import { useServices, type Services } from './use-services';

/** Fetches something for a component, until the signal says that it is no longer wanted. */
type Loader<Value> = (services: Services, signal: AbortSignal) => Promise<Value>;

/**
 * What `load` gives, or undefined until it first has. It loads again when `load` or `version` changes, and a
 * failure is told to the player.
 */
export function useLoaded<Value>(load: Loader<Value>, version?: unknown): Value | undefined {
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
  }, [load, version, services]);
  return loaded?.value;
}

/** As {@link useLoaded}, for files that may change while the player is in another window. */
export function useFresh<Value>(load: Loader<Value>): [Value | undefined, () => void] {
  const [visit, reload] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    window.addEventListener('focus', reload);
    return () => window.removeEventListener('focus', reload);
  }, [reload]);
  return [useLoaded(load, visit), reload];
}

/** As {@link useLoaded}, for what changes with the challenges' tables. */
export function useLoadedWithTables<Value>(load: Loader<Value>): Value | undefined {
  return useLoaded(
    load,
    useStore(useServices().challenges.store, ({ revision }) => revision),
  );
}
