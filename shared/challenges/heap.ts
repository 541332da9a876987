// A heap is what a club hands in: replays, their web pages, ZIP archives of both, and much else.

import { sourceOf, type ByteSource } from '../archive/byte-source';
import { isSystemFile, readZip } from '../archive/read-zip';
import { messageOf, Refusal } from '../refusal';
import { decodeReplay } from '../replay/decode-replay';
import { checkSize, SIZE_LIMIT_BYTES } from '../replay/limits';
import { isReplayPage } from '../replay/read-page';
import type { Replay } from '../replay/replay';
import type { DecodeText } from '../text/decoded-text';
import { printable } from '../text/printable';
import { t } from '../text/translate';
import { isArchive, isNamedAsHandIn, isNamedAsReplay } from './hand-in-names';

// These hold for an archive together with the archives that are in it.
const ARCHIVE_FILE_LIMIT = 10_000;
const ARCHIVE_LIMIT_MB = 1024;
const ARCHIVE_DEPTH_LIMIT = 3;
const BYTES_PER_MB = 1024 * 1024;

const OPENING_BYTES = 4096;
const SMALL_FILE_BYTES = 64 * 1024;
const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];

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

/** A replay that was found, or a sentence that names a file which should be one and is not. */
export type HeapItem = Reading & {
  readonly path: string;
  /** How much has been read of the archive that it lies in, up to 1. */
  readonly share: number;
};

type Reading = { readonly replay: Replay } | { readonly problem: string };

/** Counts an archive's files, with those of the archives in it. */
interface ArchiveCount {
  listed: number;
  bytes: number;
  read: number;
}

/** Reads a heap, one file at a time. What is plainly something else is passed over. */
export async function* readHeap(
  files: Iterable<HeapFile>,
  decodeText: DecodeText,
): AsyncGenerator<HeapItem> {
  for (const file of files) {
    if (!file.chosen && isSystemFile(file.path.replaceAll('\\', '/'))) continue;
    const tally = { listed: 0, bytes: 0, read: 0 };
    yield* readFile(file, decodeText, tally, 0);
  }
}

async function* readFile(
  file: HeapFile,
  decodeText: DecodeText,
  tally: ArchiveCount,
  depth: number,
): AsyncGenerator<HeapItem> {
  const { path } = file;
  const share = depth === 0 ? 1 : ++tally.read / tally.listed;
  try {
    const source = await inMemoryIfSmall(await file.open());
    const opening = await source.read(0, OPENING_BYTES);
    const isExpected = file.chosen || isNamedAsReplay(path);
    // Documents and spreadsheets are ZIP archives too, so the signature alone is not enough.
    const isZip = ZIP_SIGNATURE.every((byte, index) => opening[index] === byte);
    if (isArchive(path) || (isExpected && isZip)) {
      const entries = filesIn(source, path, tally, depth);
      for await (const entry of entries) yield* readFile(entry, decodeText, tally, depth + 1);
    } else if (isExpected || (await holdsReplay(source, opening, path, decodeText))) {
      checkSize(source.size);
      yield { path, share, ...decode(await source.read(0, source.size), path, decodeText) };
    }
  } catch (error) {
    yield { path, share, problem: `${printable(path)}: ${messageOf(error)}` };
  }
}

// Most replays are small, and one read then serves for their opening too.
async function inMemoryIfSmall(source: ByteSource): Promise<ByteSource> {
  return source.size > SMALL_FILE_BYTES ? source : sourceOf(await source.read(0, source.size));
}

function decode(bytes: Uint8Array, path: string, decodeText: DecodeText): Reading {
  try {
    return { replay: decodeReplay(bytes, printable(path), decodeText) };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

async function holdsReplay(
  source: ByteSource,
  opening: Uint8Array,
  path: string,
  decodeText: DecodeText,
): Promise<boolean> {
  const start = decodeText(opening).text;
  if (REPLAY_ROOT.test(start)) return true;
  const mayBePage = (PAGE_NAME.test(path) || MARKUP.test(start)) && source.size <= SIZE_LIMIT_BYTES;
  return mayBePage && isReplayPage(decodeText(await source.read(0, source.size)).text);
}

async function* filesIn(
  archive: ByteSource,
  path: string,
  tally: ArchiveCount,
  depth: number,
): AsyncGenerator<HeapFile> {
  if (depth === ARCHIVE_DEPTH_LIMIT) {
    throw new Refusal(
      t('Archives in archives are read only {depth, number} deep.', { depth: ARCHIVE_DEPTH_LIMIT }),
    );
  }
  await count(archive, tally);
  for await (const entry of readZip(archive, ARCHIVE_FILE_LIMIT)) {
    if (entry.size > SIZE_LIMIT_BYTES && !isNamedAsHandIn(entry.path)) continue;
    const open = async (): Promise<ByteSource> => sourceOf(await entry.read(SIZE_LIMIT_BYTES));
    yield { path: `${path}/${entry.path}`, chosen: false, open };
  }
}

/** Refuses an archive that is past the limits, before any of it is unpacked. */
async function count(archive: ByteSource, tally: ArchiveCount): Promise<void> {
  for await (const { size } of readZip(archive, ARCHIVE_FILE_LIMIT)) {
    // A larger file is never unpacked.
    if (size <= SIZE_LIMIT_BYTES) tally.bytes += size;
    const fits = tally.bytes <= ARCHIVE_LIMIT_MB * BYTES_PER_MB;
    if (++tally.listed <= ARCHIVE_FILE_LIMIT && fits) continue;
    const limits = { files: ARCHIVE_FILE_LIMIT, size: ARCHIVE_LIMIT_MB };
    throw new Refusal(
      t('An archive may hold at most {files, number} files and {size, number} MB.', limits),
    );
  }
}
