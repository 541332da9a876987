import { basename } from 'node:path';
import { onTestFinished } from 'vitest';
import { TaskQueue } from '../../shared/task-queue';
import { inMemory } from './memory-platform';

const FOR_EVER = new Promise(() => undefined);

/** What the page is given in place of a path. */
export const handle = (path) => ({ token: path, name: basename(path) });

/** The renderer's services, with answers that use real files, given one at a time as in the app. */
export function overStorage(answers) {
  const queue = new TaskQueue();
  const inTurn =
    (answer) =>
    (...args) =>
      queue.add(() => answer(...args));
  const app = inMemory(
    Object.fromEntries(Object.entries(answers).map(([name, answer]) => [name, inTurn(answer)])),
  );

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
      await app.outbox.flush();
      await queue.drained();
    }
  }
  return { ...app, settle };
}
