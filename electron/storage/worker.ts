import { parentPort, workerData } from 'node:worker_threads';
import { runHandler } from '../../shared/calls/call';
import { createStoreHandlers } from '../../shared/calls/store-handlers';
import { migrate } from '../../shared/migration/migrate';
import { Store } from '../../shared/store/store';
import { setCatalogue } from '../../shared/text/translate';
import { answerOf } from './answer';
import { filesAt } from './file-disk';
import { Mounts } from './mounts';
import type { ThreadMessage } from './storage-thread';
import { encodePage } from './web-pages';

const mounts = new Mounts(String(workerData));
const store = new Store(filesAt(mounts));
const handlers = { ...createStoreHandlers(store, encodePage), migrate: () => migrate(store) };

parentPort?.on('message', ({ name, args, newMounts, catalogue }: ThreadMessage) => {
  if (catalogue) setCatalogue(catalogue);
  mounts.all.push(...newMounts);
  void answerOf(() => runHandler(handlers, name, args)).then((answer) => {
    parentPort?.postMessage(answer);
  });
});
