import { PACK_EXTENSION } from '../levels/pack-extension';
import type { FileKind } from './host-calls';

/** What the name of each kind of file may end in. The app gives it the first. */
export const FILE_EXTENSIONS: Readonly<Record<FileKind, [string, ...string[]]>> = {
  replay: ['rewind', 'xml'],
  backup: ['rewindbackup'],
  csv: ['csv'],
  pack: [PACK_EXTENSION],
  page: ['html', 'htm'],
  png: ['png'],
  mp4: ['mp4'],
  webm: ['webm'],
};
