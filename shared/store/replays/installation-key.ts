import { hmac } from '@noble/hashes/hmac';
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, randomBytes } from '@noble/hashes/utils';
import type { Sealer } from '../../replay/seal';
import { KEY_FILE } from '../data-layout';
import type { Files } from '../files';

const KEY_BYTES = 32;
const SIZE_LIMIT_BYTES = 1024 * 1024;

/** The random key by which an installation knows the rounds that it recorded. */
export class InstallationKey {
  constructor(private readonly files: Files) {}

  /**
   * Checks seals. Without a key, no round is this installation's own. A key that cannot be read
   * refuses the check, as taking the round for a stranger's would make it Practice for good.
   */
  forReading(): Promise<Sealer | undefined> {
    return this.read().then(sealerOf, (error: unknown) => () => {
      throw error;
    });
  }

  /** Makes seals, and the key at first use. A round is better saved unsealed than not at all. */
  async forWriting(): Promise<Sealer | undefined> {
    try {
      if (!(await this.read()))
        await this.files.disk.write(KEY_FILE, bytesToHex(randomBytes(KEY_BYTES)));
      return sealerOf(await this.read());
    } catch {
      return undefined;
    }
  }

  /** The key itself. It is empty until the first round is saved. */
  async read(): Promise<string> {
    const bytes = await this.files.readIfPresent(KEY_FILE, SIZE_LIMIT_BYTES);
    return bytes ? new TextDecoder().decode(bytes).trim() : '';
  }
}

/** What seals with a key, unless that is empty. */
function sealerOf(key: string): Sealer | undefined {
  return key ? (bytes) => bytesToHex(hmac(sha256, key, bytes)) : undefined;
}
