import { statSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { sourceOf, type ByteSource } from '../../shared/archive/byte-source';
import type { TracedContender } from '../../shared/challenges/first-tries';
import { readHeap, type HeapDecoder, type HeapFile } from '../../shared/challenges/heap';
import { judgeFinding } from '../../shared/challenges/judge';
import {
  checkRosterSize,
  readRoster,
  ROSTER_LIMIT_BYTES,
  type Spellings,
} from '../../shared/challenges/roster';
import { toContender } from '../../shared/challenges/standings';
import { messageOf, Refusal } from '../../shared/refusal';
import { decodeReplay } from '../../shared/replay/decode-replay';
import { SIZE_LIMIT_BYTES } from '../../shared/replay/limits';
import { roundDigest } from '../../shared/replay/round-digest';
import { decodeText } from '../storage/files/decode-text';
import { heapOnDisk } from '../storage/heap-on-disk';
import { EXIT } from './exit-status';
import { readInput } from './read-input';

const DECODER: HeapDecoder = {
  text: (bytes) => decodeText(bytes).text,
  replay: (bytes, name) => decodeReplay(bytes, name, decodeText),
};

/** A round that has a place on a table, with the file that it came from. */
export interface FiledRound extends TracedContender {
  readonly fileName: string;
}

/** Plays every replay in some files, folders and archives, and tells of those that are left out. */
export async function readRounds(
  paths: readonly string[],
  tell: (sentence: string) => void,
): Promise<{ rounds: FiledRound[]; status: number }> {
  // Playing makes short-lived garbage, for which V8 would take 50 MB more without getting faster.
  setFlagsFromString('--semi-space-growth-factor=1');
  const rounds: FiledRound[] = [];
  let status: number = EXIT.success;
  for await (const found of readHeap(withPipes(heapOnDisk(paths)), DECODER)) {
    const verdict = judgeFinding(found);
    if ('reason' in verdict) {
      tell(verdict.reason);
      if (verdict.faulty) status = EXIT.disagreement;
      continue;
    }
    for (const warning of verdict.warnings ?? []) tell(`${found.path}: Warning: ${warning}`);
    const digest = roundDigest(verdict);
    const round = { ...toContender(verdict, digest), id: verdict.id, digest, fileName: found.path };
    // A name that was cut out of a file's text would keep all of that text in memory.
    rounds.push(structuredClone(round));
  }
  return { rounds, status };
}

/** The members in a roster's file. Refuses one that is missing, too large or names nobody. */
export function readRosterFile(path: string, tell: (sentence: string) => void): Spellings[] {
  const bytes = readInput(path, ROSTER_LIMIT_BYTES);
  try {
    if (!bytes) throw new Refusal('There is no such file.');
    checkRosterSize(bytes.length);
    const { text, warnings } = decodeText(bytes);
    const members = readRoster(text);
    if (members.length === 0) throw new Refusal('The roster has no names.');
    for (const warning of warnings) tell(`${path}: Warning: ${warning}`);
    return members;
  } catch (error) {
    throw new Refusal(`${path}: ${messageOf(error)}`);
  }
}

// A shell can name a pipe, such as /dev/stdin, which is read from its start to its end.
function* withPipes(files: Iterable<HeapFile>): Generator<HeapFile> {
  for (const file of files) yield file.chosen ? { ...file, open: () => openChosen(file) } : file;
}

function openChosen(file: HeapFile): ByteSource | Promise<ByteSource> {
  const stats = statSync(file.path, { throwIfNoEntry: false });
  if (!stats) throw new Refusal('There is no such file.');
  if (stats.isFile() || stats.isDirectory()) return file.open();
  return sourceOf(readInput(file.path, SIZE_LIMIT_BYTES) ?? new Uint8Array());
}
