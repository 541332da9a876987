import { basename } from 'node:path';
import { ScoreBook } from '../../../shared/scores/score-book';
import { SCORE_FILE_LIMIT_BYTES } from '../../../shared/scores/score-row';
import { writeAtomically } from '../files/atomic-write';
import { decodeText } from '../files/decode-text';
import { fileRefusal } from '../files/file-errors';
import { keepOriginal } from '../files/original-copy';
import { readFileIfPresent } from '../files/read-file';

const ATTEMPTS = 3;

/** The file's bytes at one time, and what they hold. */
interface Version {
  readonly bytes: Buffer;
  readonly book: ScoreBook;
  readonly writtenHere?: true;
}

/** The book that a score file holds. */
export function decodeScores(bytes: Uint8Array): ScoreBook {
  const { text, warnings } = decodeText(bytes, 'The score file');
  return ScoreBook.read(text, warnings);
}

/** `scores.txt`, which the user may edit at any time: the disk is always what counts. */
export class ScoreFile {
  private known: Version | null = null;

  constructor(private readonly path: string) {}

  /** The scores as the file has them now. It is parsed again only if its bytes have changed. */
  read(): ScoreBook {
    return this.load().book;
  }

  /**
   * Changes the book and writes it, keeping a copy of a file that is not as the app writes it. If
   * the file is edited meanwhile, starts again from the edit.
   */
  async update<Result>(change: (book: ScoreBook) => Result): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      const { bytes: before, book, writtenHere } = this.load();
      const isOwn =
        writtenHere ?? (before.length === 0 || before.equals(Buffer.from(book.toText())));
      // Until the write succeeds, the book differs from the file.
      this.known = null;
      const result = change(book);
      const bytes = Buffer.from(book.toText());
      const edited = fileRefusal(this.path, 'saved', 'another program keeps changing it');
      try {
        if (!isOwn) book.noteCopy(basename(await keepOriginal(this.path, before)));
        await writeAtomically(this.path, bytes, () => {
          if (!this.bytes().equals(before)) throw edited;
        });
        this.known = { bytes, book, writtenHere: true };
        return result;
      } catch (error) {
        if (error !== edited || attempt === ATTEMPTS) throw error;
      }
    }
  }

  private load(): Version {
    const bytes = this.bytes();
    if (!this.known?.bytes.equals(bytes)) this.known = { bytes, book: decodeScores(bytes) };
    return this.known;
  }

  private bytes(): Buffer {
    return readFileIfPresent(this.path, SCORE_FILE_LIMIT_BYTES) ?? Buffer.alloc(0);
  }
}
