import { createHmac, randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { Sealer } from '../../../shared/replay/seal';
import { writeAtomically } from '../files/atomic-write';
import { KEY_FILE } from '../files/data-layout';
import { readFileIfPresent } from '../files/read-file';

const KEY_BYTES = 32;
const SIZE_LIMIT_BYTES = 1024 * 1024;

/** The random key by which an installation knows the rounds that it recorded. */
export class InstallationKey {
  private readonly path: string;

  constructor(dataFolder: string) {
    this.path = join(dataFolder, KEY_FILE);
  }

  /**
   * Checks seals. Without a key, no round is this installation's own. A key that cannot be read
   * refuses the check: taking the round for a stranger's would leave it unranked for good.
   */
  forReading(): Sealer {
    return (bytes) => sealerOf(this.read())?.(bytes) ?? '';
  }

  /** Makes seals, and the key at first use. A round is better saved unsealed than not at all. */
  async forWriting(): Promise<Sealer | undefined> {
    try {
      if (!this.read()) await writeAtomically(this.path, randomBytes(KEY_BYTES).toString('hex'));
      return sealerOf(this.read());
    } catch {
      return undefined;
    }
  }

  /** The key itself; empty until the first round is saved. */
  read(): string {
    return readFileIfPresent(this.path, SIZE_LIMIT_BYTES)?.toString().trim() ?? '';
  }
}

/** What seals with a key, unless that is empty. */
export function sealerOf(key: string): Sealer | undefined {
  return key ? (bytes) => createHmac('sha256', key).update(bytes).digest('hex') : undefined;
}
