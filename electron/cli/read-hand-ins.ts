import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { sourceOf, type ByteSource } from '../../shared/archive/byte-source';
import { readHeap, type HeapFile } from '../../shared/challenges/heap';
import { judge, type JudgedReplay } from '../../shared/challenges/judge';
import type { Spellings } from '../../shared/challenges/roster';
import { decodeRoster, ROSTER_LIMIT_BYTES } from '../../shared/challenges/roster-text';
import type { Contender } from '../../shared/challenges/standings';
import { Refusal } from '../../shared/refusal';
import { roundDigest } from '../../shared/replay/round-digest';
import { heapOnDisk } from '../../shared/store/tables/heap-on-disk';
import { printable } from '../../shared/text/printable';
import { COMPUTER } from '../storage/file-disk';
import { decodeText } from '../storage/files/decode-text';
import { EXIT } from './exit-status';
import { readInput } from './read-input';

/** Plays every replay in some files, folders and archives, and tells of those that are left out. */
export async function readRounds(
  paths: readonly string[],
  tell: (sentence: string) => void,
): Promise<{ rounds: Contender[]; status: number }> {
  // Playing makes short-lived garbage, for which V8 would take 50 MB more without getting faster.
  setFlagsFromString('--semi-space-growth-factor=1');
  const rounds: Contender[] = [];
  let status: number = EXIT.success;
  const chosen = paths.map((path) => ({ token: path, name: path }));
  const heap = await heapOnDisk(COMPUTER, chosen, { limit: Infinity, join });
  for await (const found of readHeap(heap.map(orPipe), decodeText)) {
    const verdict =
      'problem' in found
        ? { faulty: true, reason: found.problem }
        : judge(found.replay, printable(found.path));
    if ('reason' in verdict) {
      tell(verdict.reason);
      if (verdict.faulty) status = EXIT.disagreement;
      continue;
    }
    for (const warning of verdict.warnings ?? []) tell(`${found.path}: Warning: ${warning}`);
    // A name that was cut out of a file's text would keep all of that text in memory.
    rounds.push(structuredClone(toContender(verdict, found.path)));
  }
  return { rounds, status };
}

/** The members in a roster's file. Refuses one that is missing, too large or names nobody. */
export function readRosterFile(
  path: string,
  tell: (sentence: string) => void,
): readonly Spellings[] {
  const bytes = readInput(path, ROSTER_LIMIT_BYTES);
  const { members, warnings } = decodeRoster(bytes, path, decodeText);
  warnings.forEach((warning) => tell(warning));
  return members;
}

function toContender(replay: JudgedReplay, fileName: string): Contender {
  const { definition, id, challenge, player, score, win, rewinds, program } = replay;
  const digest = roundDigest(replay, createHash('sha256'));
  const named = { challenge: challenge?.name ?? null, attempt: challenge?.attempt ?? null };
  return {
    definition,
    id,
    digest,
    fileName,
    player,
    alias: digest,
    score,
    win,
    rewinds,
    program,
    ...named,
  };
}

// A shell can name a pipe, such as /dev/stdin, which is read from its start to its end.
function orPipe(file: HeapFile): HeapFile {
  if (!file.chosen) return file;
  async function open(): Promise<ByteSource> {
    const info = await COMPUTER.stat(file.path);
    if (!info) throw new Refusal('There is no such file.');
    return info.kind === 'other' ? sourceOf(readInput(file.path)) : file.open();
  }
  return { ...file, open };
}
