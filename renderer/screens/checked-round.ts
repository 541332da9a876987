import { useCallback } from 'react';
import { messageOf } from '../../shared/refusal';
import type { Simulation } from '../../shared/replay/simulate';
import type { FileHandle } from '../../shared/store/file-handle';
import type { LibraryEntry } from '../../shared/store/replays/replay-library';
import { useLoaded } from '../components/use-loaded';
import type { Services } from '../components/use-services';
import { fetchReplay, simulateReplay } from '../session/starting/read-round';

/** A stored round as playing it shows it to be, or why it cannot be played. */
export type CheckedRound = Simulation | { readonly refusal: string };

/** Plays a file's main line through, after those asked for before it. */
function checkRound(
  { platform, jobs }: Services,
  file: FileHandle,
  signal: AbortSignal,
): Promise<CheckedRound> {
  return jobs.background
    .add(async () => {
      signal.throwIfAborted();
      const replay = await fetchReplay(platform, file, signal);
      return simulateReplay({ ...replay, branches: [], ghost: null }, signal);
    })
    .catch((error: unknown) => ({ refusal: messageOf(error) }));
}

/** A library entry's round, played when its component comes on screen; undefined until then. */
export function useCheckedRound({ file, frames, score }: LibraryEntry): CheckedRound | undefined {
  const { token, name } = file;
  const load = useCallback(
    (services: Services, signal: AbortSignal) => checkRound(services, { token, name }, signal),
    [token, name],
  );
  // A slot keeps its file while its round goes on.
  return useLoaded(load, `${frames} ${score}`);
}
