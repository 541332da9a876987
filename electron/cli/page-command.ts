import { resolve } from 'node:path';
import { Refusal } from '../../shared/refusal';
import { printable } from '../../shared/text/printable';
import { PendingFile } from '../storage/files/pending-file';
import { encodePage } from '../storage/web-pages';
import { EXIT } from './exit-status';
import { playReplay, readReplayFile } from './play-file';
import type { Terminal } from './terminal';

/** `page`: writes a replay as a web page, unless it disagrees with its own checksums or result. */
export function page(file: string, { output }: { output: string }, terminal: Terminal): number {
  if (resolve(file) === resolve(output)) {
    throw new Refusal(
      `${printable(output)}: The page would replace its own replay. Give it another name.`,
    );
  }
  const replay = readReplayFile(file);
  const { status } = playReplay(replay, file, terminal);
  if (status !== EXIT.success) return status;
  const bytes = encodePage(replay);
  const pending = new PendingFile(output);
  pending.write(bytes, 0);
  pending.commit();
  return status;
}
