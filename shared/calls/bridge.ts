import type { CommandId } from '../commands';
import type { FileHandle } from '../store/file-handle';
import type { ArgsOf, ResultOf } from './call';
import type { HOST_CALLS, Startup } from './host-calls';
import type { STORE_CALLS } from './store-calls';

/** Every call that the page can make. */
export type Calls = typeof HOST_CALLS & typeof STORE_CALLS;

/** Everything that the page is told unasked, with its payload. */
export interface Notices {
  /** A choice in the native menu. */
  command: CommandId;
  /** The native menu has opened, and takes the keys. */
  'menu-opened': null;
  /** A file from the command line, a double click or Open Recent. */
  open: FileHandle;
  /** The files and folders that were dropped on the window together. */
  drop: readonly FileHandle[];
  /** The window is about to close. The page saves what it has, and then calls `app:close`. */
  closing: null;
  /** Something went wrong outside any call. */
  warning: string;
}

/** The page's way to whatever answers its calls. */
export interface Bridge {
  request<Name extends keyof Calls>(
    name: Name,
    ...args: ArgsOf<Calls[Name]>
  ): Promise<ResultOf<Calls[Name]>>;
  listen<Notice extends keyof Notices>(
    notice: Notice,
    listener: (payload: Notices[Notice]) => void,
  ): void;
}

/** What Electron's preload gives the page, as `window.arcade`. */
export interface PreloadedBridge extends Bridge {
  /** The answer to `app:start`, which is asked for while the page's script is still loading. */
  readonly startup: Promise<Startup>;
}
