import type { Bridge, Calls, Notices } from '../../shared/calls/bridge';
import { runHandler, type ArgsOf, type Handlers, type ResultOf } from '../../shared/calls/call';
import { STORE_CALLS } from '../../shared/calls/store-calls';
import { createStoreHandlers } from '../../shared/calls/store-handlers';
import { replayPath } from '../../shared/store/data-layout';
import { Files } from '../../shared/store/files';
import { Store } from '../../shared/store/store';
import { t } from '../../shared/text/translate';
import { createBrowserHandlers } from './browser-handlers';
import { droppedFiles, hasFiles } from './file-drops';
import type { BrowserDisk } from './storage/browser-disk';
import { decodeText } from './storage/decode-text';
import { encodePage } from './this-page';

const LONG_WORK = new Set(
  Object.entries(STORE_CALLS).flatMap(([name, { runs }]) => (runs === 'in-turn' ? [] : name)),
);

/** Answers the page's calls in the page itself, with the same store as the app has. */
export class BrowserBridge implements Bridge {
  private readonly own: Partial<Handlers<Calls>>;
  private readonly stored: Partial<Handlers<Calls>>;
  private readonly jobs = new Map<unknown, AbortController>();
  private warn: (text: string) => void = () => undefined;

  constructor(private readonly disk: BrowserDisk) {
    const store = new Store(new Files(disk, decodeText));
    const stored = createStoreHandlers(store, encodePage);
    this.own = {
      ...createBrowserHandlers(disk, store),
      'work:cancel': (job) => this.jobs.get(job)?.abort(),
    };
    this.stored = {
      ...stored,
      'round:autosave': async (name, round) => {
        // Two tabs can continue one round. What the other made of it then stays in Replays.
        const path = replayPath(name);
        if (await disk.changedElsewhere(path))
          await store.files.keepOriginal(path, await disk.read(path));
        return stored['round:autosave'](name, round);
      },
    };
  }

  request<Name extends keyof Calls>(
    name: Name,
    ...args: ArgsOf<Calls[Name]>
  ): Promise<ResultOf<Calls[Name]>>;
  async request(name: keyof Calls, ...args: unknown[]): Promise<unknown> {
    if (name in this.own) return await runHandler(this.own, name, args);
    const stopper = new AbortController();
    const job = LONG_WORK.has(name) ? args.at(-1) : null;
    this.jobs.set(job, stopper);
    try {
      return await this.disk.inTurn(() => runHandler(this.stored, name, args), stopper.signal);
    } finally {
      this.jobs.delete(job);
    }
  }

  listen<Notice extends keyof Notices>(
    notice: Notice,
    listener: (payload: Notices[Notice]) => void,
  ): void {
    this.sources[notice]?.(listener);
  }

  private readonly sources: {
    readonly [Notice in keyof Notices]?: (tell: (payload: Notices[Notice]) => void) => void;
  } = {
    // A tab that is out of sight may be ended with no further word.
    closing: (tell) =>
      document.addEventListener('visibilitychange', () => document.hidden && tell(null)),
    warning: (tell) => (this.warn = tell),
    drop: (tell) => {
      addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault());
      addEventListener('drop', (event) => {
        if (!event.dataTransfer || !hasFiles(event)) return;
        event.preventDefault();
        droppedFiles(event.dataTransfer).then(
          (files) => tell(this.disk.outside.add(files)),
          () => this.warn(t('The browser could not read what was dropped.')),
        );
      });
    },
  };
}
