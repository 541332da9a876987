import { PACK_EXTENSION } from '../../levels/pack-extension';
import { isOriginalCopy } from '../files';

const PACK_NAME = new RegExp(`^[^.].*\\.${PACK_EXTENSION}$`, 'is');

/** Names one of the Workshop's packs for good, whatever its title. It is the name of its file. */
export type PackId = string;

/** The id for a pack that is new. */
export function newPackId(): PackId {
  return `${crypto.randomUUID()}.${PACK_EXTENSION}`;
}

/** Whether a file in the packs' folder is a pack, and no hidden file or copy. */
export function isPackId(name: string): boolean {
  return PACK_NAME.test(name) && !isOriginalCopy(name);
}
