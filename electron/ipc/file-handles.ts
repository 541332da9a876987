import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import type { FileHandle } from '../../shared/ipc';
import { Refusal } from '../../shared/refusal';
import { printable } from '../../shared/text/printable';

/** Stands between the page and the disk: the page can reach only files that were handed to it. */
export class FileHandles {
  private readonly tokens = new Map<string, string>();
  private readonly paths = new Map<string, string>();

  /** Hands a file to the page. */
  handleFor(path: string): FileHandle {
    const token = this.tokens.get(path) ?? randomUUID();
    this.tokens.set(path, token);
    this.paths.set(token, path);
    return { token, name: printable(basename(path)) };
  }

  /** The same, for a file that there may not be. */
  handleOrNull(path: string | null): FileHandle | null {
    return path === null ? null : this.handleFor(path);
  }

  /** Where a handle leads. Refuses one that the page made up. */
  pathOf({ token }: FileHandle): string {
    const path = this.paths.get(token);
    if (path === undefined) throw new Refusal('That file was not opened in Rewind Arcade.');
    return path;
  }
}
