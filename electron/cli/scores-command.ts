import { join } from 'node:path';
import { Refusal } from '../../shared/refusal';
import { ScoreBook } from '../../shared/scores/score-book';
import {
  SCORE_FILE_LIMIT_BYTES,
  SCORE_FILE_LIMIT_MB,
  type BoardId,
} from '../../shared/scores/score-row';
import { SCORE_FILE } from '../../shared/store/data-layout';
import { decodeScores } from '../../shared/store/scores/score-file';
import { printable } from '../../shared/text/printable';
import { COMPUTER } from '../storage/file-disk';
import { decodeText } from '../storage/files/decode-text';
import { userDataFolder } from '../user-data-folder';
import { inColumns } from './columns';
import { EXIT } from './exit-status';
import { modesNamed } from './modes-named';
import { readInput } from './read-input';
import type { Terminal } from './terminal';

/** The flags of the `scores` command. */
interface ScoresFlags {
  readonly file?: string;
  readonly game?: string;
  readonly mode?: string;
  readonly json?: boolean;
}

/** `scores`: prints the top 10 of each board. */
export async function scores(terminal: Terminal, flags: ScoresFlags): Promise<number> {
  const modes = modesNamed(flags).map(({ id }) => id);
  const book = await readBook(flags.file, terminal);
  for (const warning of book.warnings) terminal.warn(`${warning}\n`);
  if (book.unreadable) return EXIT.refused;

  const boards = book
    .boards()
    .filter((board) => modes.some(({ game, mode }) => game === board.game && mode === board.mode));
  terminal.print(flags.json ? asJson(book, boards) : asTables(book, boards));
  return EXIT.success;
}

async function readBook(named: string | undefined, terminal: Terminal): Promise<ScoreBook> {
  const path = named ?? join(userDataFolder(), SCORE_FILE);
  if (!(await COMPUTER.stat(path))) {
    if (named !== undefined) terminal.warn(`${printable(path)}: Warning: There is no such file.\n`);
    return ScoreBook.empty();
  }
  const bytes = readInput(path, SCORE_FILE_LIMIT_BYTES);
  if (bytes.length <= SCORE_FILE_LIMIT_BYTES) return decodeScores(bytes, decodeText);
  throw new Refusal(
    `${printable(path)}: The file is larger than the limit of ${SCORE_FILE_LIMIT_MB} MB.`,
  );
}

function asJson(book: ScoreBook, boards: readonly BoardId[]): string {
  const rows = boards.flatMap((id) =>
    book.top(id).map(({ game, mode, rank, score, name, date, rewinds, rules }) => {
      const row = { game, mode, board: id.board, rank, score, name, date, rewinds };
      return rules === 1 ? row : { ...row, rules };
    }),
  );
  return `${JSON.stringify(rows)}\n`;
}

function asTables(book: ScoreBook, boards: readonly BoardId[]): string {
  const tables = boards.map((id) => {
    // The name comes last, where a wide or right-to-left script cannot upset the other columns.
    const rows = book.top(id).map((row) => [row.rank, row.score, row.rewinds, row.date, row.name]);
    const heading = `${id.game} ${id.mode}, ${id.board} (rules ${id.rules})`;
    return `${heading}\n${inColumns([['rank', 'score', 'rewinds', 'date', 'name'], ...rows])}`;
  });
  return tables.join('\n') || 'No scores yet.\n';
}
