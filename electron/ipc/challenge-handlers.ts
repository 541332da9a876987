import type { ChallengeChannels } from '../../shared/channels/challenges';
import { toFileName } from '../../shared/text/file-name';
import type { Handlers } from '../../shared/ipc';
import type { Parts } from './parts';
import { saveAs } from './save-as';

/** Answers the channels of challenges. Files are played on the reading thread, which can be stopped. */
export function createChallengeHandlers(parts: Parts): Pick<Handlers, keyof ChallengeChannels> {
  const { storage, files, dialogs } = parts;
  const { writer } = storage;
  return {
    'challenges:tries': () => writer.run('tries'),
    'challenges:note': (record) => writer.run('noteTry', record),
    'challenges:begin': (challenge, player) => writer.run('beginTry', challenge, player),
    'challenges:enter': (replay) => writer.run('enterTry', replay),
    'challenges:table': async (challenge) =>
      (await writer.run('contenders', challenge)).map(({ path, ...contender }) => ({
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
      return (await writer.run('addContender', challenge, verdict, path)) ? 'added' : 'known';
    },
    'challenges:list': (challenge, file, listed) =>
      writer.run('listContender', challenge, files.pathOf(file), listed),
    'challenges:export': (challenge, csv) =>
      saveAs(parts, 'csv', toFileName(challenge.name, 'csv'), (path) =>
        // Without the mark, Excel reads UTF-8 as the system's code page.
        writer.run('saveBytes', path, new TextEncoder().encode(`\ufeff${csv}`)),
      ),
  };
}
