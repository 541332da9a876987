import { randomBytes } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import type { PackId, PackListing, PackSummary } from '../../../shared/channels/packs';
import { ID_PATTERN } from '../../../shared/engine/history/identity';
import type { Pack } from '../../../shared/levels/pack';
import { PACK_EXTENSION } from '../../../shared/levels/pack-extension';
import type { PackReading } from '../../../shared/levels/pack-reading';
import { parsePack } from '../../../shared/levels/parse-pack';
import { writePack } from '../../../shared/levels/write-pack';
import { messageOf } from '../../../shared/refusal';
import { SIZE_LIMIT_BYTES } from '../../../shared/replay/limits';
import { printable } from '../../../shared/text/printable';
import { writeAtomically } from '../files/atomic-write';
import { PACKS_FOLDER } from '../files/data-layout';
import { deleteFile, listFolder, makeFolder, moveFile, moveFileSync } from '../files/disk';
import { explain } from '../files/file-errors';
import { keepOriginal } from '../files/original-copy';
import { readFileWithin } from '../files/read-file';
import { decodeXml } from '../replays/decode-replay';
import { decodeLevels } from './decode-levels';

const DELETED_FOLDER = 'deleted';
const ID_STEM_LIMIT = 30;
const PACK_NAME = new RegExp(`\\.${PACK_EXTENSION}$`, 'i');

// Hidden files, such as the "._" ones of macOS, and the copies that `keepOriginal` makes.
const NOT_A_PACK = /^\.|\.old(-\d+)?\.\w+$/;

// How `writePack` begins a file. Any other is parsed whole.
const OPENING = /^<\?xml [^>]*>\s*<pack [^>]*>/;

/** The levels in a file of any kind that has some. */
export function readLevelsAt(path: string): PackReading {
  const { pack, refusals } = decodeLevels(bytesOf(path), printable(basename(path)));
  return { pack, refusals };
}

/** The Workshop's packs, each in a file that is named by its id. One that is deleted is set aside. */
export class PackFolder {
  private readonly folder: string;
  private readonly bin: string;

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, PACKS_FOLDER);
    this.bin = join(this.folder, DELETED_FOLDER);
  }

  /** Every pack, without parsing its levels, and why any file is not among them. */
  list(): PackListing {
    return listPacksIn(this.folder);
  }

  /** The packs that were deleted, the last changed first. */
  deleted(): PackSummary[] {
    return listPacksIn(this.bin)
      .packs.filter(({ id }) => !existsSync(pathIn(this.folder, id)))
      .sort((one, other) => other.changed - one.changed);
  }

  /**
   * A pack, deleted or not. If some of it cannot be read, its file is copied, since the next edit
   * replaces that.
   */
  async read(id: PackId): Promise<PackReading> {
    const [kept, deleted] = [pathIn(this.folder, id), pathIn(this.bin, id)];
    const path = existsSync(kept) || !existsSync(deleted) ? kept : deleted;
    const { pack, refusals } = readLevelsAt(path);
    if (refusals.length === 0) return { pack, refusals };
    const copy = basename(await keepOriginal(path, bytesOf(path)));
    return { pack, refusals: [...refusals, `The pack as it was is kept as ${copy}.`] };
  }

  /** Writes a pack, which brings a deleted one back, or with null deletes it. */
  async save(id: PackId, pack: Pack | null): Promise<void> {
    const [path, deleted] = [pathIn(this.folder, id), pathIn(this.bin, id)];
    const exists = existsSync(path);
    try {
      if (pack) {
        await writeAtomically(path, writePack(pack));
        if (!exists) await deleteFile(deleted);
      } else if (exists) {
        makeFolder(this.bin);
        await moveFile(path, deleted);
      }
    } catch (error) {
      throw explain(error, path, 'saved');
    }
  }
}

function listPacksIn(folder: string): PackListing {
  const packs: PackSummary[] = [];
  const refusals: string[] = [];
  for (const fileName of listFolder(folder)) {
    if (!PACK_NAME.test(fileName) || NOT_A_PACK.test(fileName)) continue;
    const path = join(folder, fileName);
    try {
      packs.push({ ...summarise(path), id: claim(path) });
    } catch (error) {
      refusals.push(messageOf(error));
    }
  }
  return { packs, refusals };
}

function summarise(path: string): Omit<PackSummary, 'id'> {
  const name = printable(basename(path));
  const { text } = decodeXml(bytesOf(path), name);
  const opening = OPENING.exec(text)?.[0].replace(/\/?>$/, '/>');
  const { pack } = parsePack(opening ?? text, name);
  const levels = opening ? (text.match(/<level[\s>]/g)?.length ?? 0) : pack.entries.length;
  return { game: pack.game, name: pack.name, levels, changed: statSync(path).mtimeMs };
}

/** The id of a pack's file. One that somebody put there under a name of their own is renamed. */
function claim(path: string): PackId {
  const { dir, name, ext } = parse(path);
  if (ID_PATTERN.test(name) && ext === `.${PACK_EXTENSION}`) return name;
  const words = name.toLowerCase().match(/[a-z0-9]+/g) ?? ['pack'];
  const id = `${words.join('-').slice(0, ID_STEM_LIMIT)}-${randomBytes(4).toString('hex')}`;
  try {
    moveFileSync(path, pathIn(dir, id));
  } catch (error) {
    throw explain(error, path, 'saved');
  }
  return id;
}

function pathIn(folder: string, id: PackId): string {
  return join(folder, `${id}.${PACK_EXTENSION}`);
}

function bytesOf(path: string): Buffer {
  return readFileWithin(path, SIZE_LIMIT_BYTES);
}
