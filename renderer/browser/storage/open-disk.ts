import { MemoryDisk } from '../../../shared/store/memory-disk';
import { msg } from '../../../shared/text/translate';
import { BrowserDisk } from './browser-disk';
import { IndexedDisk } from './indexed-disk';

/** The app's version as a number that grows with each release: see `build/pages/`. */
declare const BUILT_RELEASE: number;

const DATABASE = 'rewind-arcade';

const KEPT_APART = msg(
  'A newer Rewind Arcade has been used in this browser. This older page keeps its progress apart.',
);
const NOT_KEPT = msg(
  'This browser does not let the page remember anything. You can play, but save what you want to keep.',
);

/** The best disk that this browser allows. It never fails. */
export function openDisk(): Promise<BrowserDisk> {
  return openDatabase().catch(() => new BrowserDisk(new MemoryDisk(), [NOT_KEPT]));
}

// All pages that are opened from files may share one database, whichever release wrote them.
async function openDatabase(): Promise<BrowserDisk> {
  try {
    return new BrowserDisk(await IndexedDisk.open(DATABASE, BUILT_RELEASE));
  } catch (error) {
    if (!(error instanceof DOMException && error.name === 'VersionError')) throw error;
    return new BrowserDisk(await IndexedDisk.open(`${DATABASE}-${BUILT_RELEASE}`, 1), [KEPT_APART]);
  }
}
