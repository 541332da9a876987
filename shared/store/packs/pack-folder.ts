import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { decodeLevels } from '../../levels/decode-levels';
import type { Pack } from '../../levels/pack';
import { parsePack } from '../../levels/parse-pack';
import { writePack } from '../../levels/write-pack';
import { messageOf } from '../../refusal';
import { decodeXml } from '../../replay/decode-replay';
import { SIZE_LIMIT_BYTES } from '../../replay/limits';
import { t } from '../../text/translate';
import { PACKS_FOLDER } from '../data-layout';
import { shownName } from '../file-handle';
import type { Files } from '../files';
import { isPackId, type PackId } from './pack-id';

const DELETED_FOLDER = `${PACKS_FOLDER}/deleted`;
// How `writePack` begins a file. Any other is parsed whole.
const OPENING = /^<\?xml [^>]*>\s*<pack [^>]*>/;

/** What the Workshop shows of a pack that it has not read. */
export interface PackSummary {
  readonly id: PackId;
  readonly kind: string;
  readonly name: string;
  readonly levels: number;
  /** When its file last changed, in milliseconds since 1970. */
  readonly changed: number;
}

/** Some packs, and a sentence for each file among them that cannot be read. */
export interface PackListing {
  readonly packs: readonly PackSummary[];
  readonly refusals: readonly string[];
}

/** A pack's file as the page last saw it, and what the player should be told of it. */
export interface PackVersion {
  /** Null if there is no such file. */
  readonly checksum: string | null;
  readonly warnings: readonly string[];
}

/** The Workshop's packs, each in a file of its own. One that is deleted is set aside. */
export class PackFolder {
  constructor(private readonly files: Files) {}

  /** Every pack, without parsing its levels, and why any file is not among them. */
  async list(folder = PACKS_FOLDER): Promise<PackListing> {
    const packs: PackSummary[] = [];
    const refusals: string[] = [];
    for (const { name, changed } of await this.files.disk.list(folder)) {
      if (!isPackId(name)) continue;
      try {
        packs.push({ ...(await this.summarise(`${folder}/${name}`)), id: name, changed });
      } catch (error) {
        refusals.push(messageOf(error));
      }
    }
    return { packs, refusals };
  }

  /** The packs that were deleted, the last changed first. */
  async deleted(): Promise<PackSummary[]> {
    const present = new Set((await this.files.disk.list(PACKS_FOLDER)).map(({ name }) => name));
    const { packs } = await this.list(DELETED_FOLDER);
    return packs.filter(({ id }) => !present.has(id)).sort((a, b) => b.changed - a.changed);
  }

  /** A pack, deleted or not. If any of it is in doubt, its file is copied, as an edit will replace that. */
  async read(id: PackId): Promise<PackVersion & { readonly pack: Pack }> {
    const kept = await this.files.readIfPresent(`${PACKS_FOLDER}/${id}`, SIZE_LIMIT_BYTES);
    const path = `${kept ? PACKS_FOLDER : DELETED_FOLDER}/${id}`;
    const bytes = kept ?? (await this.files.read(path, SIZE_LIMIT_BYTES));
    const reading = decodeLevels(bytes, shownName(path), this.files.decodeText);
    const warnings = [...reading.warnings, ...reading.refusals];
    if (warnings.length > 0)
      warnings.push(
        t('The pack as it was is kept as {copy}.', {
          copy: await this.files.keepOriginal(path, bytes),
        }),
      );
    return { pack: reading.pack, warnings, checksum: kept && sha256Of(kept) };
  }

  /**
   * Writes a pack, which brings a deleted one back, or with null deletes it. A file that no longer has
   * the checksum that the page has `seen` was edited in another program, and is copied first.
   */
  async save(id: PackId, pack: Pack | null, seen: string | null): Promise<PackVersion> {
    const { disk } = this.files;
    const [path, deleted] = [`${PACKS_FOLDER}/${id}`, `${DELETED_FOLDER}/${id}`];
    const held = await this.files.readIfPresent(path, SIZE_LIMIT_BYTES);
    if (!pack) {
      if (held) await disk.write(deleted, held).then(() => disk.remove(path));
      return { checksum: null, warnings: [] };
    }
    const copy = held && sha256Of(held) !== seen && (await this.files.keepOriginal(path, held));
    const bytes = new TextEncoder().encode(writePack(pack));
    await disk.write(path, bytes);
    if (!held) await disk.remove(deleted);
    const warning = t('Another program had changed “{name}”. That version is kept as {copy}.', {
      name: pack.name,
      copy: String(copy),
    });
    return { checksum: sha256Of(bytes), warnings: copy ? [warning] : [] };
  }

  private async summarise(path: string): Promise<Omit<PackSummary, 'id' | 'changed'>> {
    const name = shownName(path);
    const bytes = await this.files.read(path, SIZE_LIMIT_BYTES);
    const { text } = decodeXml(bytes, name, this.files.decodeText);
    const opening = OPENING.exec(text)?.[0].replace(/\/?>$/, '/>');
    const { pack } = parsePack(opening ?? text, name);
    const levels = opening ? (text.match(/<level[\s>]/g)?.length ?? 0) : pack.entries.length;
    return { kind: pack.kind, name: pack.name, levels };
  }
}

function sha256Of(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes));
}
