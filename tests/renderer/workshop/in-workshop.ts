import { createWorkshop } from '../../../renderer/workshop/create-workshop';
import { onDisk } from '../on-disk';

/** The Workshop's services over real storage. A second call with the same folder is a restart. */
export async function inWorkshop(home?) {
  const app = onDisk(home);
  const workshop = createWorkshop(app);
  await app.settle();
  return {
    ...app,
    ...workshop,
    /** The names of the levels in the pack that is shown. */
    names: () => workshop.history.pack.entries.map(({ level }) => level.name),
    open: (...paths) => workshop.importer.open(paths.map(app.handle)).then(app.settle),
    /** Plays the Pod Chase level that is shown, with some moves. */
    async play(...moves) {
      await workshop.player.play();
      await app.tap(...moves);
      await app.pass(50);
      await app.settle();
    },
  };
}
