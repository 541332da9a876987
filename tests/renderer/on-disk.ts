import { createChallengeHandlers } from '../../electron/ipc/challenge-handlers';
import { ReplayPieces } from '../../electron/ipc/replay-pieces';
import { createJobs } from '../../electron/storage/jobs';
import { PLAY_COMMANDS } from '../../renderer/commands/play-commands';
import { scratchFolder } from '../e2e/harness/scratch-folder';
import { handle, overStorage } from './over-storage';

/** The renderer's services over real storage. A second call with the same folder is a restart. */
export function onDisk(home = scratchFolder()) {
  const jobs = createJobs(home);
  const pieces = new ReplayPieces();
  const withFile = (stored) => stored && { ...stored, file: stored.path && handle(stored.path) };
  const run = async (job, ...args) => jobs[job](...args);

  const app = overStorage({
    ...createChallengeHandlers({
      storage: { writer: { run }, read: (_, ...work) => run(...work) },
      files: { handleFor: handle, pathOf: ({ token }) => token },
    }),
    'replay:read': ({ token }) => jobs.readReplay(token),
    'replay:autosave': async (replay, previous) =>
      withFile((await jobs.autosave(pieces.complete(replay), previous)).displaced),
    'library:count-pause': (round) => jobs.countPause(round),
    'library:add': async (replay) => handle(await jobs.addToLibrary(replay)),
    'library:annotate': async ({ token }, annotations) =>
      token.startsWith(home) && jobs.annotateReplay(token, annotations).then(() => true),
    'records:keep': jobs.keepRecord,
    'records:find': (key) => jobs.findRecord(key) && handle(jobs.findRecord(key)),
    'scores:enter': (replay) => jobs.enterScore(replay),
  });
  return {
    ...app,
    home,
    storage: jobs,
    handle,
    round: () => app.host.current.machine.round,
    /** The library, once all that was asked for is written. */
    library: () => app.settle().then(() => jobs.listLibrary().map(withFile)),
    /** Runs a command of the play screen, and has its result drawn. */
    async run(command) {
      app.host.withMachine(() => PLAY_COMMANDS[command](app.host.current, app));
      await app.pass(20);
    },
  };
}
