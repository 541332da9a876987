import { closeSync, existsSync, fsyncSync, writeSync } from 'node:fs';
import { t } from '../../../shared/text/translate';
import { prepareReplacement, type Replacement } from './atomic-write';
import { createOpenFile, deleteFileSync, moveFileSync } from './disk';
import { explain } from './file-errors';

/**
 * A file that is written in pieces, out of sight. Whatever has its name is untouched until `commit`,
 * and after any failure nothing of it is left.
 */
export class PendingFile {
  private readonly replacement: Replacement;
  private descriptor: number | null = null;

  constructor(readonly path: string) {
    const { temporary, mode } = (this.replacement = prepareReplacement(path));
    this.orDiscard(() => (this.descriptor = createOpenFile(temporary, mode)));
  }

  /** Writes bytes at a position, which may be before the end. */
  write(bytes: Uint8Array, position: number): void {
    this.orDiscard(() => {
      // A disk that is nearly full takes a part, and fails only at the next write.
      for (let done = 0; done < bytes.length;) {
        done += writeSync(this.open(), bytes, done, bytes.length - done, position + done);
      }
    });
  }

  /** Gives the file its name, in one step. */
  commit(): void {
    this.orDiscard(() => {
      fsyncSync(this.open());
      this.close();
      moveFileSync(this.replacement.temporary, this.replacement.target);
    });
  }

  /** Deletes what was written. */
  discard(): void {
    try {
      this.close();
    } finally {
      deleteFileSync(this.replacement.temporary);
    }
  }

  private open(): number {
    if (this.descriptor === null) throw new Error(t('Saving was stopped.'));
    return this.descriptor;
  }

  private close(): void {
    const { descriptor } = this;
    this.descriptor = null;
    if (descriptor !== null) closeSync(descriptor);
  }

  private orDiscard(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (existsSync(this.replacement.temporary)) this.discard();
      throw explain(error, this.path, 'saved');
    }
  }
}
