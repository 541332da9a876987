import { basename } from 'node:path';
import * as v from 'valibot';
import { vi } from 'vitest';
import { REQUEST_SHAPES } from '../../../electron/ipc/request-shapes';
import { createPackJobs } from '../../../electron/storage/pack-jobs';
import { createWorkshop } from '../../../renderer/workshop/create-workshop';
import { scratchFolder } from '../../e2e/harness/scratch-folder';
import { inMemory } from '../memory-platform';

const handle = (path) => ({ token: path, name: basename(path) });

/** The Workshop's services over real storage. A second call with the same folder is a restart. */
export async function inWorkshop(home = scratchFolder()) {
  const jobs = createPackJobs(home);
  let last = Promise.resolve();
  const answers = Object.entries({
    'packs:list': jobs.listPacks,
    'packs:deleted': jobs.deletedPacks,
    'packs:read': jobs.readPack,
    'packs:save': jobs.savePack,
    'levels:files': ({ token }) => jobs.levelFiles(token).map(handle),
    'levels:read': ({ token }) => jobs.readLevels(token),
    'levels:enter': jobs.enterLevelScore,
  }).map(([channel, answer]) => [
    channel,
    (...args) => {
      const result = last.then(() => answer(...v.parse(REQUEST_SHAPES[channel], args)));
      last = result.catch(() => undefined);
      return result;
    },
  ]);
  const app = inMemory(Object.fromEntries(answers));
  const workshop = createWorkshop(app);

  async function settle() {
    for (let awaited = null; awaited !== last; await app.pass(0)) await (awaited = last);
  }
  await settle();
  return {
    ...app,
    ...workshop,
    home,
    storage: jobs,
    settle,
    /** The names of the levels in the pack that is shown. */
    names: () => workshop.history.pack.entries.map(({ level }) => level.name),
    open: (...paths) => workshop.importer.open(paths.map(handle)).then(settle),
    /** Plays the Pod Chase level that is shown, with some moves. */
    async play(...moves) {
      await workshop.player.play();
      await app.tap(...moves);
      await vi.waitFor(settle);
    },
  };
}
