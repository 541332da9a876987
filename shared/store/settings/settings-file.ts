import { messageOf } from '../../refusal';
import type { Household } from '../../household';
import { TaskQueue } from '../../task-queue';
import type { DecodedText } from '../../text/decoded-text';
import { printable } from '../../text/printable';
import { t } from '../../text/translate';
import { LAST_SETTINGS_FILE, SETTINGS_FILE } from '../data-layout';
import type { Files } from '../files';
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
interface Examination {
  /** Null if none of it can be read. */
  readonly stored: StoredSettings | null;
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

  private readonly writes = new TaskQueue();
  private stored = FIRST_SETTINGS;
  /** The values as of the launch or the last write. The app has changed whatever differs. */
  private base = FIRST_SETTINGS;

  private constructor(private readonly files: Files) {}

  /** Reads the settings. Whatever is wrong with them is among the `warnings`. */
  static async open(files: Files): Promise<SettingsFile> {
    const settings = new SettingsFile(files);
    await settings.load().catch((error: unknown) => {
      settings.warnings.push(
        `${messageOf(error)} ${t('It is left as it is, and the defaults apply for now.')}`,
      );
    });
    return settings;
  }

  /** The latest values, whether or not they have reached the disk. */
  get current(): StoredSettings {
    return this.stored;
  }

  /** Stores the players' settings. If that fails, they go out with the next write. */
  save(household: Household): Promise<void> {
    return this.change({ household });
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

  private async load(): Promise<void> {
    const found = await this.read(SETTINGS_FILE);
    if (!found) return;
    const twin = found.stored ? null : await this.read(LAST_SETTINGS_FILE);
    const lastSaved = twin?.trouble === null ? twin.stored : null;
    this.stored = this.base = found.stored ?? lastSaved ?? FIRST_SETTINGS;
    if (found.trouble === null) return;

    const outcome = lastSaved
      ? t('The settings are as the app last saved them.')
      : t('The settings are back at their defaults.');
    const trouble = found.stored ? found.trouble : `${found.trouble} ${outcome}`;
    const copy = await this.files.keepOriginal(SETTINGS_FILE, found.bytes).catch(() => null);
    this.warnings.push(
      copy ? `${trouble} ${t('The old file was set aside as {copy}.', { copy })}` : trouble,
    );
    this.remember({});
  }

  private async write(): Promise<void> {
    const { stored, base, files } = this;
    // A dragged slider queues many changes, and the first write to run covers them all.
    if (stored === base) return;
    const found = await this.read(SETTINGS_FILE);
    const text = formatSettings(mergeSettings(base, stored, found?.stored ?? base));
    if (found && !found.isOwn) await files.keepOriginal(SETTINGS_FILE, found.bytes);
    if (text !== new TextDecoder().decode(found?.bytes))
      await files.disk.write(SETTINGS_FILE, text);
    this.base = stored;
    // The settings are saved by now, whatever becomes of this.
    await files.disk.write(LAST_SETTINGS_FILE, text).catch(() => undefined);
  }

  private async read(path: string): Promise<(Examination & { readonly bytes: Uint8Array }) | null> {
    const bytes = await this.files.readIfPresent(path, SIZE_LIMIT_BYTES);
    return bytes && { bytes, ...examine(this.files.decodeText(bytes, SETTINGS_FILE)) };
  }
}

/** Takes what it can from a file's text. */
function examine({ text, warnings }: DecodedText): Examination {
  try {
    const { stored, damaged, isNewer, isOwn } = parseSettings(text);
    const troubles = [...warnings];
    if (isNewer) {
      troubles.push(
        t('{file} is from a newer version of Rewind Arcade, so some settings may be reset.', {
          file: SETTINGS_FILE,
        }),
      );
    } else if (damaged.length > 0) {
      troubles.push(
        t('{file} was partly damaged ({parts}), and the rest was kept.', {
          file: SETTINGS_FILE,
          parts: damaged.join(', '),
        }),
      );
    }
    return { stored, trouble: troubles.join(' ') || null, isOwn: isOwn && troubles.length === 0 };
  } catch (error) {
    return { stored: null, trouble: damageOf(error), isOwn: false };
  }
}

/** Words the parser's "JSON5: invalid character 'x' at 3:7". */
function damageOf(error: unknown): string {
  const [, what, line = '', column = ''] =
    /^JSON5: (.*) at (\d+):(\d+)$/.exec(messageOf(error)) ?? [];
  const file = SETTINGS_FILE;
  return what
    ? t('{file} was damaged in line {line}, column {column} ({what}).', {
        file,
        line,
        column,
        what: printable(what),
      })
    : t('{file} was damaged.', { file });
}
