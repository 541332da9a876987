import { isInLibrary, OUTSIDE_FOLDER } from '../../../shared/store/data-layout';
import type { Disk, FileContent, FileInfo } from '../../../shared/store/disk';
import { MemoryDisk } from '../../../shared/store/memory-disk';
import { TaskQueue } from '../../../shared/task-queue';
import { OutsideFiles } from './outside-files';

const LOCK = 'rewind-arcade';

/** The store's disk in a browser: what the browser keeps, which other tabs share, and what is picked. */
export class BrowserDisk implements Disk {
  readonly outside = new OutsideFiles();
  /** Whether the browser keeps anything beyond this visit. */
  readonly lasts: boolean;
  private readonly turns = new TaskQueue();
  private signal: AbortSignal | undefined;
  /** When each replay had changed as this tab last wrote it or, before that, last read it. */
  private readonly written = new Map<string, number | undefined>();
  private readonly seen = new Map<string, number | undefined>();
  private readonly unkept = new Set<string>();

  constructor(
    private readonly kept: Disk,
    /** What the player should know about where things are kept, not yet translated. */
    readonly warnings: readonly string[] = [],
  ) {
    this.lasts = !(kept instanceof MemoryDisk);
  }

  /** Whether leaving the page would lose something. */
  get holdsUnkept(): boolean {
    return this.unkept.size > 0;
  }

  /** Runs a task while no other is running, in this tab or any other. The signal fails its next read. */
  inTurn<Result>(task: () => Result | Promise<Result>, signal?: AbortSignal): Promise<Result> {
    // A page that is served without HTTPS has no locks.
    const isShared = this.lasts && 'locks' in navigator;
    return this.turns.add(async () => {
      this.signal = signal;
      return isShared ? navigator.locks.request(LOCK, task) : task();
    });
  }

  /** Whether another tab has written a replay since this one last had to do with it. */
  async changedElsewhere(path: string): Promise<boolean> {
    const [known, now] = [this.written.get(path) ?? this.seen.get(path), await this.changeOf(path)];
    return now !== undefined && now !== known;
  }

  stat(path: string): Promise<FileInfo | null> {
    return this.diskOf(path).stat(path);
  }

  list(folder: string): Promise<FileInfo[]> {
    return this.diskOf(folder).list(folder);
  }

  async read(path: string, from?: number, to?: number): Promise<Uint8Array> {
    this.signal?.throwIfAborted();
    if (isInLibrary(path) && to === undefined) this.seen.set(path, await this.changeOf(path));
    return this.diskOf(path).read(path, from, to);
  }

  async write(path: string, content: FileContent): Promise<void> {
    if (this.diskOf(path) === this.outside) return this.outside.write(path, content);
    await this.kept.write(path, content).catch((error: unknown) => {
      this.unkept.add(path);
      throw error;
    });
    if (this.lasts) this.unkept.delete(path);
    else this.unkept.add(path);
    if (isInLibrary(path)) this.written.set(path, await this.changeOf(path));
  }

  remove(path: string): Promise<void> {
    this.unkept.delete(path);
    return this.diskOf(path).remove(path);
  }

  private async changeOf(path: string): Promise<number | undefined> {
    return (await this.kept.stat(path))?.changed;
  }

  private diskOf(path: string): Disk {
    return path.startsWith(`${OUTSIDE_FOLDER}/`) ? this.outside : this.kept;
  }
}
