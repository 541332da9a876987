import { onTestFinished, vi } from 'vitest';
import { PLAY_COMMANDS } from '../../renderer/commands/play-commands';
import { STORE_CALLS } from '../../shared/calls/store-calls';
import { TaskQueue } from '../../shared/task-queue';
import { storeAt } from '../electron/store-at';
import { inMemory } from './memory-platform';

const FOR_EVER = new Promise(() => undefined);

/** The renderer's services over the store on real files, one call at a time as in the app. */
export function onDisk(home?) {
  const storage = storeAt(home);
  const queue = new TaskQueue();
  const inTurn = (name) => [name, (...args) => queue.add(() => storage.call(name, ...args))];
  const app = inMemory(Object.fromEntries(Object.keys(STORE_CALLS).map(inTurn)));
  // A write that outlived its test would put files into the folder while that is being removed.
  onTestFinished(() => {
    const answered = queue.add(async () => undefined);
    void queue.add(() => FOR_EVER);
    return answered;
  });

  /** Waits until every request is answered, and every request that an answer leads to. */
  async function settle() {
    const { requests } = app.platform;
    for (let answered = -1; answered !== requests.length; await app.pass(0)) {
      answered = requests.length;
      await app.outbox['passes'].drained();
      await queue.drained();
    }
  }

  return {
    ...app,
    home: storage.home,
    storage,
    settle,
    /** What the page is given for a file that the player picks. */
    handle: (path) => storage.mounts.add(path),
    round: () => app.host.current.machine.round,
    /** The library, once all that was asked for is written. */
    library: () => settle().then(() => storage.library.list()),
    /** Has every write fail, until the function that this gives is called. */
    fillDisk() {
      const full = vi
        .spyOn(storage.files.disk, 'write')
        .mockRejectedValue(new Error('The disk is full.'));
      return () => full.mockRestore();
    },
    /** Runs a command of the play screen, and has its result drawn. */
    async run(command) {
      app.host.withMachine(() => PLAY_COMMANDS[command](app.host.current, app));
      await app.pass(20);
    },
  };
}

/** Closes the app cleanly, and opens it again on the same folder. */
export async function restart(app) {
  app.host.interrupt();
  app.autosaves.park();
  await app.settle();
  const next = onDisk(app.home);
  next.settings.load(app.settings.household.getState());
  next.ledger.load((await next.storage.ledger.read()).entries());
  return next;
}

/** The entries of one kind that a player has, by subject. */
export function entriesOf({ ledger }, kind, player = ledger.current.player) {
  const own = ledger.current.whole.all(kind).filter((entry) => entry.player === player);
  return Object.fromEntries(own.map(({ subject, value }) => [subject, value]));
}
