import { basename, join } from 'node:path';
import { messageOf } from '../../../shared/refusal';
import type { Roster } from '../../../shared/roster';
import { TaskQueue } from '../../../shared/task-queue';
import { printable } from '../../../shared/text/printable';
import { writeAtomically } from '../files/atomic-write';
import { LAST_SETTINGS_FILE, SETTINGS_FILE } from '../files/data-layout';
import { decodeText } from '../files/decode-text';
import { copyPathFor, keepOriginal } from '../files/original-copy';
import { readFileIfPresent } from '../files/read-file';
import { mergeSettings } from './merge-settings';
import {
  FIRST_SETTINGS,
  formatSettings,
  parseSettings,
  type StoredSettings,
  type WindowState,
} from './stored-settings';

const SIZE_LIMIT_BYTES = 4 * 1024 * 1024;
const RECENT_FILES = 10;

/** What was found in the file. */
interface Finding {
  readonly stored: StoredSettings;
  /** What is wrong with it, if anything. */
  readonly trouble: string | null;
  /** Whether writing it again loses nothing. */
  readonly isOwn: boolean;
}

/**
 * `settings.json`: read at launch, and written whole after each change. A write looks at the file
 * first, so that it harms none that was edited meanwhile, or could not be read at launch. Each
 * write has a twin, to fall back on when an edit leaves the file unreadable.
 */
export class SettingsFile {
  /** What the user should know about the state that the file was found in. */
  readonly warnings: string[] = [];
  /** Called after each change. */
  onChange: () => void = () => undefined;

  private readonly path: string;
  private readonly twinPath: string;
  private readonly writes = new TaskQueue();
  private stored = FIRST_SETTINGS;
  /** The values as of the launch or the last write. The app has changed whatever differs. */
  private base = FIRST_SETTINGS;

  constructor(folder: string) {
    this.path = join(folder, SETTINGS_FILE);
    this.twinPath = join(folder, LAST_SETTINGS_FILE);
    try {
      this.load();
    } catch (error) {
      this.warnings.push(
        `${messageOf(error)} It is left as it is, and the defaults apply for now.`,
      );
    }
  }

  /** The latest values, whether or not they have reached the disk. */
  get current(): StoredSettings {
    return this.stored;
  }

  /** Stores the players' settings. If that fails, they go out with the next write. */
  save(roster: Roster): Promise<void> {
    return this.change({ roster });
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
    return this.writes.add(() => this.write());
  }

  private load(): void {
    const bytes = readFileIfPresent(this.path, SIZE_LIMIT_BYTES);
    if (bytes === null) return;
    const { stored, trouble } = examine(bytes, () => this.lastSaved());
    this.stored = this.base = stored;
    if (trouble === null) return;
    const copy = basename(copyPathFor(this.path, bytes));
    this.warnings.push(`${trouble} The old file was set aside as ${copy}.`);
    this.remember({});
  }

  private lastSaved(): StoredSettings | null {
    const bytes = readFileIfPresent(this.twinPath, SIZE_LIMIT_BYTES);
    const found = bytes && examine(bytes, () => null);
    return found?.trouble === null ? found.stored : null;
  }

  private async write(): Promise<void> {
    const { stored, base } = this;
    // A dragged slider queues many changes, and the first write to run covers them all.
    if (stored === base) return;
    const bytes = readFileIfPresent(this.path, SIZE_LIMIT_BYTES);
    const found = bytes && examine(bytes, () => base);
    const text = formatSettings(mergeSettings(base, stored, found?.stored ?? base));
    if (bytes && !found?.isOwn) await keepOriginal(this.path, bytes);
    if (text !== bytes?.toString()) await writeAtomically(this.path, text);
    this.base = stored;
    // The settings are saved by now, whatever becomes of this.
    await writeAtomically(this.twinPath, text).catch(() => undefined);
  }
}

/** Takes what it can from a file's bytes, or else the `fallback`. */
function examine(bytes: Buffer, fallback: () => StoredSettings | null): Finding {
  const { text, warnings } = decodeText(bytes, SETTINGS_FILE);
  try {
    const { stored, damaged, isNewer, isOwn } = parseSettings(text);
    const troubles = [...warnings];
    if (isNewer) {
      troubles.push(
        `${SETTINGS_FILE} is from a newer version of Rewind Arcade, so some settings may be reset.`,
      );
    } else if (damaged.length > 0) {
      troubles.push(
        `${SETTINGS_FILE} was partly damaged (${damaged.join(', ')}), and the rest was kept.`,
      );
    }
    return { stored, trouble: troubles.join(' ') || null, isOwn: isOwn && troubles.length === 0 };
  } catch (error) {
    const stored = fallback();
    const outcome = stored ? 'as the app last saved them' : 'back at their defaults';
    const trouble = `${SETTINGS_FILE} was damaged${slipIn(error)}, so the settings are ${outcome}.`;
    return { stored: stored ?? FIRST_SETTINGS, trouble, isOwn: false };
  }
}

/** Words the parser's "JSON5: invalid character 'x' at 3:7". */
function slipIn(error: unknown): string {
  const [, what, line, column] = /^JSON5: (.*) at (\d+):(\d+)$/.exec(messageOf(error)) ?? [];
  return what ? ` in line ${line}, column ${column} (${printable(what)})` : '';
}
