import type { ChallengeChannels } from '../../shared/channels/challenges';
import { toFileName } from '../../shared/text/file-name';
import type { Storage } from '../storage/storage';
import type { FileDialogs } from '../window/file-dialogs';
import type { Handlers } from '../../shared/ipc';
import type { FileHandles } from './file-handles';

/** The parts of the main process that challenges need. */
export interface ChallengeParts {
  readonly storage: Pick<Storage, 'keeper' | 'read'>;
  readonly files: Pick<FileHandles, 'handleFor' | 'pathOf'>;
  readonly dialogs: Pick<FileDialogs, 'pickMany' | 'pickTarget'>;
}

/** Answers the channels of challenges. Files are played on the reading thread, which can be stopped. */
export function createChallengeHandlers({
  storage,
  files,
  dialogs,
}: ChallengeParts): Pick<Handlers, keyof ChallengeChannels> {
  const { keeper } = storage;
  return {
    'challenges:tries': () => keeper.run('tries'),
    'challenges:note': (record) => keeper.run('noteTry', record),
    'challenges:begin': (challenge, player) => keeper.run('beginTry', challenge, player),
    'challenges:enter': (replay) => keeper.run('enterTry', replay),
    'challenges:table': async (challenge) =>
      (await keeper.run('contenders', challenge)).map(({ path, ...contender }) => ({
        ...contender,
        file: files.handleFor(path),
      })),
    'challenges:pick': async (kind) =>
      (await dialogs.pickMany(kind)).map((path) => files.handleFor(path)),
    'challenges:find': async (picked, job) => {
      const paths = picked.map((file) => files.pathOf(file));
      const found = await storage.read(job, 'findReplays', paths);
      return found.map(({ path, named }) => ({ file: files.handleFor(path), named }));
    },
    'challenges:add': async (challenge, { file, named }, job) => {
      const path = files.pathOf(file);
      const verdict = await storage.read(job, 'judgeFile', challenge, { path, named });
      if (verdict === null) return 'no-replay';
      if ('reason' in verdict) return verdict;
      return (await keeper.run('addContender', challenge, verdict, path)) ? 'added' : 'known';
    },
    'challenges:list': (challenge, file, listed) =>
      keeper.run('listContender', challenge, files.pathOf(file), listed),
    'challenges:export': async (challenge, csv) => {
      const path = await dialogs.pickTarget('csv', toFileName(challenge.name, 'csv'));
      if (path === null) return null;
      // Without the mark, Excel reads UTF-8 as the system's code page.
      await keeper.run('saveBytes', path, new TextEncoder().encode(`\ufeff${csv}`));
      return files.handleFor(path);
    },
  };
}
