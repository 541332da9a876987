import { statSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import { ID_PATTERN } from '../../shared/engine/identity';
import type { Pack } from '../../shared/levels/pack';
import type { PackId, PackSummary } from '../../shared/levels/pack-channels';
import type { PackReading } from '../../shared/levels/pack-reading';
import { PACK_EXTENSION } from '../../shared/levels/pack-extension';
import { parsePack } from '../../shared/levels/parse-pack';
import { writePack } from '../../shared/levels/write-pack';
import { messageOf } from '../../shared/refusal';
import { SIZE_LIMIT_BYTES } from '../../shared/replay/limits';
import { printable } from '../../shared/text/printable';
import { writeAtomically } from './atomic-write';
import { decodeLevels } from './decode-levels';
import { decodeXml } from './decode-replay';
import { deleteFile, listFolder } from './disk';
import { explain } from './file-errors';
import { keepOriginal } from './original-copy';
import { readFileWithin } from './read-file';

/** Where the Workshop's packs are, in the data folder. */
export const PACKS_FOLDER = 'packs';

// How `writePack` begins a file. Any other is parsed whole.
const OPENING = /^<\?xml [^>]*>\s*<pack [^>]*>/;

/** The levels in a file of any kind that has some. */
export function readLevelsAt(path: string): PackReading {
  const { pack, refusals } = decodeLevels(bytesOf(path), printable(basename(path)));
  return { pack, refusals };
}

/** The Workshop's packs, each in a file that is named by its id. */
export class PackFolder {
  private readonly folder: string;

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, PACKS_FOLDER);
  }

  /** Every pack, without parsing its levels, and why any file is not among them. */
  list(): { packs: PackSummary[]; refusals: string[] } {
    const packs: PackSummary[] = [];
    const refusals: string[] = [];
    for (const { name: id, ext } of listFolder(this.folder).map((name) => parse(name))) {
      if (ext !== `.${PACK_EXTENSION}` || !ID_PATTERN.test(id)) continue;
      try {
        packs.push(this.summarise(id));
      } catch (error) {
        refusals.push(messageOf(error));
      }
    }
    return { packs, refusals };
  }

  /** A pack. If some of it cannot be read, its file is copied, since the next edit replaces that. */
  async read(id: PackId): Promise<PackReading> {
    const path = this.pathOf(id);
    const { pack, refusals } = readLevelsAt(path);
    if (refusals.length === 0) return { pack, refusals };
    const copy = basename(await keepOriginal(path, bytesOf(path)));
    return { pack, refusals: [...refusals, `The pack as it was is kept as ${copy}.`] };
  }

  /** Writes a pack, or deletes it. */
  async save(id: PackId, pack: Pack | null): Promise<void> {
    const path = this.pathOf(id);
    try {
      await (pack ? writeAtomically(path, writePack(pack)) : deleteFile(path));
    } catch (error) {
      throw explain(error, path, 'saved');
    }
  }

  private summarise(id: PackId): PackSummary {
    const path = this.pathOf(id);
    const name = basename(path);
    const { text } = decodeXml(bytesOf(path), name);
    const opening = OPENING.exec(text)?.[0].replace(/\/?>$/, '/>');
    const { pack } = parsePack(opening ?? text, name);
    const levels = opening ? (text.match(/<level[\s>]/g)?.length ?? 0) : pack.entries.length;
    return { id, game: pack.game, name: pack.name, levels, changed: statSync(path).mtimeMs };
  }

  private pathOf(id: PackId): string {
    return join(this.folder, `${id}.${PACK_EXTENSION}`);
  }
}

function bytesOf(path: string): Buffer {
  return readFileWithin(path, SIZE_LIMIT_BYTES);
}
