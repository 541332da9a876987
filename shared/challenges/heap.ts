// A heap is what a club hands in: replays, their web pages, ZIP archives of both, and much else.

import { sourceOf, type ByteSource } from '../archive/byte-source';
import { isSystemFile, readZip } from '../archive/read-zip';
import { messageOf, Refusal } from '../refusal';
import { checkSize, SIZE_LIMIT_BYTES } from '../replay/limits';
import { isReplayPage } from '../replay/read-page';
import type { Replay } from '../replay/replay';
import { printable } from '../text/printable';
import { grouped } from '../text/wording';

// These hold for an archive together with the archives that are in it.
const ARCHIVE_FILE_LIMIT = 10_000;
const ARCHIVE_LIMIT_MB = 1024;
const ARCHIVE_DEPTH_LIMIT = 3;
const BYTES_PER_MB = 1024 * 1024;

const OPENING_BYTES = 4096;
const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];

// Mail and browsers add to a name: `zoe.rewind (1)`, `zoe.rewind.txt`.
const REPLAY_NAME = /\.rewind\b[^/\\]*$/i;
const ARCHIVE_NAME = /\.zip$/i;
const PAGE_NAME = /\.x?html?$/i;
const MARKUP = /^\s*</;
const REPLAY_ROOT = /^(?:\s|<\?[^>]*>|<!--(?:(?!-->)[^])*-->)*<(?:!doctype\s+)?replay[\s/>]/i;

/** A file that may be a replay, a replay's web page or a ZIP archive. */
export interface HeapFile {
  /** What reports call it. */
  readonly path: string;
  /** Whether the user chose this very file, and not only a folder or an archive that it is in. */
  readonly chosen: boolean;
  /** A refusal gives only the cause, as reports put the path before it. */
  open(): ByteSource | Promise<ByteSource>;
}

/** How a platform reads bytes, in whatever encoding they were saved. */
export interface HeapDecoder {
  text(bytes: Uint8Array): string;
  replay(bytes: Uint8Array, fileName: string): Replay;
}

/** A replay that was found, or a sentence that names a file which should be one and is not. */
export type Finding = { readonly path: string } & (
  { readonly replay: Replay } | { readonly problem: string }
);

/** What is left of an archive's limits. */
interface Room {
  files: number;
  bytes: number;
}

/** Whether a file's name says that it is a replay or an archive. No such file is passed over. */
export function isNamedAsHandIn(path: string): boolean {
  return REPLAY_NAME.test(path) || ARCHIVE_NAME.test(path);
}

/** Reads a heap, one file at a time. What is plainly something else is passed over. */
export async function* readHeap(
  files: Iterable<HeapFile>,
  decoder: HeapDecoder,
): AsyncGenerator<Finding> {
  for (const file of files) {
    if (!file.chosen && isSystemFile(file.path.replaceAll('\\', '/'))) continue;
    const room = { files: ARCHIVE_FILE_LIMIT, bytes: ARCHIVE_LIMIT_MB * BYTES_PER_MB };
    yield* readFile(file, decoder, room, 0);
  }
}

async function* readFile(
  file: HeapFile,
  decoder: HeapDecoder,
  room: Room,
  depth: number,
): AsyncGenerator<Finding> {
  const { path } = file;
  try {
    const source = await file.open();
    const opening = await source.read(0, OPENING_BYTES);
    const isExpected = file.chosen || REPLAY_NAME.test(path);
    // Documents and spreadsheets are ZIP archives too, so the signature alone is not enough.
    const isZip = ZIP_SIGNATURE.every((byte, index) => opening[index] === byte);
    if (ARCHIVE_NAME.test(path) || (isExpected && isZip)) {
      const entries = filesIn(source, path, room, depth);
      for await (const entry of entries) yield* readFile(entry, decoder, room, depth + 1);
    } else if (isExpected || (await holdsReplay(source, opening, path, decoder))) {
      checkSize(source.size);
      yield decode(await source.read(0, source.size), path, decoder);
    }
  } catch (error) {
    yield { path, problem: `${printable(path)}: ${messageOf(error)}` };
  }
}

function decode(bytes: Uint8Array, path: string, decoder: HeapDecoder): Finding {
  try {
    return { path, replay: decoder.replay(bytes, printable(path)) };
  } catch (error) {
    return { path, problem: messageOf(error) };
  }
}

async function holdsReplay(
  source: ByteSource,
  opening: Uint8Array,
  path: string,
  decoder: HeapDecoder,
): Promise<boolean> {
  const start = decoder.text(opening);
  if (REPLAY_ROOT.test(start)) return true;
  const mayBePage = (PAGE_NAME.test(path) || MARKUP.test(start)) && source.size <= SIZE_LIMIT_BYTES;
  return mayBePage && isReplayPage(decoder.text(await source.read(0, source.size)));
}

async function* filesIn(
  archive: ByteSource,
  path: string,
  room: Room,
  depth: number,
): AsyncGenerator<HeapFile> {
  if (depth === ARCHIVE_DEPTH_LIMIT) {
    throw new Refusal(`Archives in archives are read only ${ARCHIVE_DEPTH_LIMIT} deep.`);
  }
  await takeRoom(archive, room);
  for await (const entry of readZip(archive, ARCHIVE_FILE_LIMIT)) {
    if (entry.size > SIZE_LIMIT_BYTES && !isNamedAsHandIn(entry.path)) continue;
    const open = async (): Promise<ByteSource> => sourceOf(await entry.read(SIZE_LIMIT_BYTES));
    yield { path: `${path}/${entry.path}`, chosen: false, open };
  }
}

/** Refuses an archive that is past the limits, before any of it is unpacked. */
async function takeRoom(archive: ByteSource, room: Room): Promise<void> {
  for await (const { size } of readZip(archive, ARCHIVE_FILE_LIMIT)) {
    // A larger file is never unpacked.
    if (size <= SIZE_LIMIT_BYTES) room.bytes -= size;
    if (--room.files >= 0 && room.bytes >= 0) continue;
    const [files, megabytes] = [ARCHIVE_FILE_LIMIT, ARCHIVE_LIMIT_MB].map(grouped);
    throw new Refusal(`An archive may hold at most ${files} files and ${megabytes} MB.`);
  }
}
