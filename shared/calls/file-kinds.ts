import { PACK_EXTENSION } from '../levels/pack-extension';
import { msg } from '../text/translate';

/** What a dialog calls each kind of file that the app saves, and its extensions. It gets the first. */
export const FILE_TYPES = {
  replay: { name: msg('Replays'), extensions: ['rewind', 'xml'] },
  backup: { name: msg('Backups'), extensions: ['rewindbackup'] },
  csv: { name: msg('CSV tables'), extensions: ['csv'] },
  pack: { name: msg('Packs of levels'), extensions: [PACK_EXTENSION] },
  page: { name: msg('Web pages'), extensions: ['html', 'htm'] },
  png: { name: msg('PNG pictures'), extensions: ['png'] },
  mp4: { name: msg('MP4 videos'), extensions: ['mp4'] },
  webm: { name: msg('WebM videos'), extensions: ['webm'] },
} satisfies Record<string, { name: string; extensions: [string, ...string[]] }>;

/** One of those kinds. */
export type FileKind = keyof typeof FILE_TYPES;

/** All of them. */
export const FILE_KINDS = Object.keys(FILE_TYPES).filter(
  (kind): kind is FileKind => kind in FILE_TYPES,
);
