import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '../../shared/settings';
import { writeAtomically } from './atomic-write';
import { decodeText } from './decode-text';
import { moveFileSync } from './disk';
import { readFileIfPresent } from './read-file';
import {
  FIRST_SETTINGS,
  formatSettings,
  parseSettings,
  type StoredSettings,
  type WindowState,
} from './stored-settings';
import { TaskQueue } from './task-queue';

const FILE_NAME = 'settings.json';
const SIZE_LIMIT_BYTES = 4 * 1024 * 1024;
const RECENT_FILES = 10;

/** `settings.json`: read once at launch, and written whole after each change. */
export class SettingsFile {
  /** What the user should know about the state that the file was found in. */
  readonly warnings: string[] = [];
  /** Called after each change. */
  onChange: () => void = () => undefined;

  private readonly path: string;
  private readonly writes = new TaskQueue();
  private stored = FIRST_SETTINGS;
  private written: string | null = null;

  constructor(private readonly folder: string) {
    this.path = join(folder, FILE_NAME);
    const trouble = this.load();
    if (trouble === null) return;
    this.warnings.push(`${FILE_NAME} ${trouble}.${this.setAside()}`);
    this.remember({});
  }

  /** The latest values, whether or not they have reached the disk. */
  get current(): StoredSettings {
    return this.stored;
  }

  /** Stores the player's settings. If that fails, they go out with the next write. */
  save(settings: Settings): Promise<void> {
    return this.change({ settings });
  }

  /** Stores a convenience. Failing to is not worth an interruption. */
  remember(windowState: Partial<WindowState>): void {
    this.change(windowState).catch(() => undefined);
  }

  /** Puts a file at the top of the recent ones. */
  rememberFile(path: string): void {
    const others = this.stored.recentFiles.filter((other) => other !== path);
    this.remember({ recentFiles: [path, ...others].slice(0, RECENT_FILES) });
  }

  /** Waits for every write. */
  drained(): Promise<void> {
    return this.writes.drained();
  }

  private change(fields: Partial<StoredSettings>): Promise<void> {
    this.stored = { ...this.stored, ...fields };
    this.onChange();
    return this.writes.add(async () => {
      // A dragged slider queues many changes, and the first write to run covers them all.
      const text = formatSettings(this.stored);
      if (text !== this.written) await writeAtomically(this.path, text);
      this.written = text;
    });
  }

  /** Takes what it can from the file, and says what is wrong with it, if anything. */
  private load(): string | null {
    try {
      const bytes = readFileIfPresent(this.path, SIZE_LIMIT_BYTES);
      if (bytes === null) return null;
      const { text, warnings } = decodeText(bytes, FILE_NAME);
      this.warnings.push(...warnings);
      const { stored, damaged, isNewer } = parseSettings(text);
      this.stored = stored;
      if (isNewer) return 'is from a newer version of Rewind Arcade, so some settings may be reset';
      return damaged.length > 0
        ? `was partly damaged (${damaged.join(', ')}), and the rest was kept`
        : null;
    } catch {
      return 'was damaged, so the settings are back at their defaults';
    }
  }

  private setAside(): string {
    let name = 'settings.old.json';
    for (let copy = 2; existsSync(join(this.folder, name)); copy++) {
      name = `settings.old-${copy}.json`;
    }
    try {
      moveFileSync(this.path, join(this.folder, name));
      return ` The old file was set aside as ${name}.`;
    } catch {
      return '';
    }
  }
}
