import type { FileHandle } from '../../shared/ipc';
import { bridge } from '../services/bridge';
import { attempt, tell } from '../services/notifier';
import type { Session } from './session';

/** Pauses, and writes the whole history to a file that the player names. */
export function saveRound(session: Session): Promise<void> {
  session.machine.pause();
  const replay = session.toReplay();
  return saveFile(() => bridge.request('replay:save', replay));
}

/** Makes a request that shows the Save dialog, and tells the player how it went. */
export async function saveFile(request: () => Promise<FileHandle | null>): Promise<void> {
  await attempt(async () => {
    const file = await request();
    if (file) tell({ kind: 'note', text: `Saved ${file.name}.` });
  }, 'offer-retry');
}
