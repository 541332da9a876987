import { judge, type Exclusion, type JudgedReplay } from '../../challenges/judge';
import { modeKey } from '../../engine/game';
import { challengeKey, challengeOf, seedOf, type Challenge } from '../../engine/history/challenge';
import { messageOf, Refusal } from '../../refusal';
import type { Replay } from '../../replay/replay';
import { grouped, quoted } from '../../text/wording';
import type { Disk, FileInfo } from '../disk';
import { handleOf, type FileHandle } from '../file-handle';
import type { ReplayFiles } from '../replays/replay-files';

const FILE_LIMIT = 10_000;
const MAY_BE_REPLAY = /\.(rewind|xml|html?)$/i;

/** A file that may be a replay. One that was not `named` only lay in a folder. */
export interface FoundFile {
  readonly file: FileHandle;
  readonly named: boolean;
}

/** Some files, with those that may be replays in place of each folder. */
export async function findReplays(disk: Disk, picked: readonly FileHandle[]): Promise<FoundFile[]> {
  const found: FoundFile[] = [];
  async function look(
    path: string,
    kind: FileInfo['kind'] | undefined,
    named: boolean,
  ): Promise<void> {
    if (kind === 'folder') {
      const inside = (await disk.list(path)).sort((a, b) => (a.name < b.name ? -1 : 1));
      for (const info of inside) await look(`${path}/${info.name}`, info.kind, false);
    } else if (named || MAY_BE_REPLAY.test(path)) found.push({ file: handleOf(path), named });
    if (found.length > FILE_LIMIT)
      throw new Refusal(`That is more than the limit of ${grouped(FILE_LIMIT)} files at once.`);
  }
  for (const { token } of picked) await look(token, (await disk.stat(token))?.kind, true);
  return found;
}

/** Plays a file through for a challenge's table, and writes nothing. Null for one to pass over. */
export async function judgeFile(
  replays: ReplayFiles,
  challenge: Challenge,
  { file, named }: FoundFile,
): Promise<JudgedReplay | Exclusion | null> {
  try {
    const replay = await replays.read(file.token);
    const other = otherRound(replay, challenge);
    return other ? { faulty: false, reason: `${file.name}: ${other}` } : judge(replay, file.name);
  } catch (error) {
    return named || /\.rewind$/i.test(file.name)
      ? { faulty: true, reason: messageOf(error) }
      : null;
  }
}

/** Says so if a replay is of another round. One that claims the challenge has to be judged. */
function otherRound(
  { definition, challenge: attempt }: Replay,
  challenge: Challenge,
): string | null {
  const { id, seed } = definition;
  if (attempt) {
    const claimed = challengeOf(id, attempt);
    if (challengeKey(claimed) === challengeKey(challenge)) return null;
    return `It is a try at another challenge, ${quoted(claimed.name)} in ${id.game} ${id.mode}.`;
  }
  if (modeKey(id) !== modeKey(challenge)) return `It is a round of ${id.game} ${id.mode}.`;
  return seed === seedOf(challenge) ? null : 'It was played on another seed than this challenge.';
}
