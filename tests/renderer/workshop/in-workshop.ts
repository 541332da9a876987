import * as v from 'valibot';
import { REQUEST_SHAPES } from '../../../shared/calls/shapes';
import { createPackJobs } from '../../../electron/storage/packs/pack-jobs';
import { createWorkshop } from '../../../renderer/workshop/create-workshop';
import { scratchFolder } from '../../e2e/harness/scratch-folder';
import { handle, overStorage } from '../over-storage';

/** The Workshop's services over real storage. A second call with the same folder is a restart. */
export async function inWorkshop(home = scratchFolder()) {
  const jobs = createPackJobs(home);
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
    (...args) => answer(...v.parse(REQUEST_SHAPES[channel], args)),
  ]);
  const app = overStorage(Object.fromEntries(answers));
  const workshop = createWorkshop(app);

  await app.settle();
  return {
    ...app,
    ...workshop,
    home,
    storage: jobs,
    /** The names of the levels in the pack that is shown. */
    names: () => workshop.history.pack.entries.map(({ level }) => level.name),
    open: (...paths) => workshop.importer.open(paths.map(handle)).then(app.settle),
    /** Plays the Pod Chase level that is shown, with some moves. */
    async play(...moves) {
      await workshop.player.play();
      await app.tap(...moves);
      await app.pass(50);
      await app.settle();
    },
  };
}
