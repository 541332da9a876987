import { ScoreBook } from '../../scores/score-book';
import { SCORE_FILE_LIMIT_BYTES } from '../../scores/score-row';
import type { DecodeText } from '../../text/decoded-text';
import { t } from '../../text/translate';
import { SCORE_FILE } from '../data-layout';
import { fileRefusal } from '../disk';
import { sameBytes, type Files } from '../files';

const ATTEMPTS = 3;

/** The file's bytes at one time, and what they hold. */
interface Version {
  readonly bytes: Uint8Array;
  readonly book: ScoreBook;
  readonly writtenHere?: true;
}

/** The book that a score file holds. */
export function decodeScores(bytes: Uint8Array, decodeText: DecodeText): ScoreBook {
  const { text, warnings } = decodeText(bytes, SCORE_FILE);
  return ScoreBook.read(text, warnings);
}

/** `scores.txt`, which the user may edit at any time: the disk is always what counts. */
export class ScoreFile {
  private known: Version | null = null;

  constructor(private readonly files: Files) {}

  /** The scores as the file has them now. It is parsed again only if its bytes have changed. */
  async read(): Promise<ScoreBook> {
    return (await this.load()).book;
  }

  /**
   * Changes the book and writes it, keeping a copy of a file that is not as the app writes it. If
   * the file is edited meanwhile, starts again from the edit.
   */
  async update<Result>(change: (book: ScoreBook) => Result): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      const { bytes: before, book, writtenHere } = await this.load();
      const isOwn = writtenHere ?? (before.length === 0 || sameBytes(before, bytesOf(book)));
      // Until the write succeeds, the book differs from the file.
      this.known = null;
      const result = change(book);
      const bytes = bytesOf(book);
      const edited = fileRefusal(SCORE_FILE, 'saved', t('Another program keeps changing it.'));
      try {
        if (!isOwn) book.noteCopy(await this.files.keepOriginal(SCORE_FILE, before));
        await this.files.disk.write(SCORE_FILE, this.unlessEdited(before, bytes, edited));
        this.known = { bytes, book, writtenHere: true };
        return result;
      } catch (error) {
        if (error !== edited || attempt === ATTEMPTS) throw error;
      }
    }
  }

  // The file is compared at the last moment, when the new content has been written beside it.
  private async *unlessEdited(
    before: Uint8Array,
    bytes: Uint8Array,
    edited: Error,
  ): AsyncIterable<Uint8Array> {
    yield bytes;
    if (!sameBytes(await this.bytes(), before)) throw edited;
  }

  private async load(): Promise<Version> {
    const bytes = await this.bytes();
    if (!this.known || !sameBytes(this.known.bytes, bytes))
      this.known = { bytes, book: decodeScores(bytes, this.files.decodeText) };
    return this.known;
  }

  private async bytes(): Promise<Uint8Array> {
    return (await this.files.readIfPresent(SCORE_FILE, SCORE_FILE_LIMIT_BYTES)) ?? new Uint8Array();
  }
}

function bytesOf(book: ScoreBook): Uint8Array {
  return new TextEncoder().encode(book.toText());
}
