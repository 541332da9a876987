import { filesAt } from '../../electron/storage/file-disk';
import { Mounts } from '../../electron/storage/mounts';
import { encodePage } from '../../electron/storage/web-pages';
import { runHandler } from '../../shared/calls/call';
import { checkCall } from '../../shared/calls/check-call';
import { createStoreHandlers } from '../../shared/calls/store-handlers';
import { Store } from '../../shared/store/store';
import { scratchFolder } from '../e2e/harness/scratch-folder';

/** The store on real files, as the app builds it. A second call with the same folder is a restart. */
export function storeAt(home = scratchFolder()) {
  const mounts = new Mounts(home);
  const store = new Store(filesAt(mounts));
  const handlers = createStoreHandlers(store, encodePage);
  return Object.assign(store, {
    home,
    mounts,
    /** Makes a call as the page does, with its arguments checked. */
    call: async (name, ...args) => runHandler(handlers, name, checkCall(name, args).args),
    /** Ends a round, as an ending that the page has sent. */
    end: (replay) => store.finish({ ...replay, autosave: null }, '2026-12-25T10:31:00.000Z'),
  });
}
