import { judge, type Exclusion, type JudgedReplay } from '../../shared/challenges/judge';
import { Standings, toContender, type Contender } from '../../shared/challenges/standings';
import { toCsv, toRecords, type FiledTables } from '../../shared/challenges/standings-export';
import { messageOf } from '../../shared/refusal';
import { printable } from '../../shared/text/printable';
import { findReplays, wasMeantAsReplay, type Candidate } from '../storage/replays/find-replays';
import { roundDigest } from '../storage/replays/round-digest';
import { inColumns } from './columns';
import { EXIT } from './exit-status';
import { readReplayFile } from './play-file';
import type { Terminal } from './terminal';

/** The flags of the `standings` command. */
export interface StandingsFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly firstTry?: boolean;
}

/** `standings PATH...`: plays every replay, and prints a table for each definition and board. */
export function standings(paths: string[], flags: StandingsFlags, terminal: Terminal): number {
  const ranking = new Standings<Contender & { fileName: string }>(flags.firstTry ? 'first' : 'all');
  let status: number = EXIT.success;
  for (const candidate of findReplays(paths)) {
    const verdict = judgeFile(candidate);
    if (verdict === null) continue;
    if ('reason' in verdict) {
      terminal.warn(`${verdict.reason}\n`);
      if (verdict.faulty) status = EXIT.disagreement;
      continue;
    }
    for (const warning of verdict.warnings ?? []) {
      terminal.warn(`${printable(candidate.path)}: Warning: ${warning}\n`);
    }
    // A name that was cut out of a file's text would keep all of that text in memory.
    const contender = structuredClone(toContender(verdict, roundDigest(verdict)));
    ranking.enter({ ...contender, fileName: candidate.path });
  }

  const tables = ranking.tables();
  if (flags.json) terminal.print(`${JSON.stringify(toRecords(tables))}\n`);
  else terminal.print(flags.csv ? toCsv(tables) : asText(tables));
  return status;
}

function judgeFile(candidate: Candidate): JudgedReplay | Exclusion | null {
  const { path } = candidate;
  try {
    return judge(readReplayFile(path), printable(path));
  } catch (error) {
    return wasMeantAsReplay(candidate) ? { faulty: true, reason: messageOf(error) } : null;
  }
}

function asText(tables: FiledTables): string {
  const texts = tables.map(({ definition: { id, seed, content = [] }, board, rows }) => {
    const challenge = rows.find((row) => row.challenge !== null)?.challenge;
    const names = challenge ? [challenge] : content.map(({ name }) => printable(name));
    const round = [`${id.game} ${id.mode}`, ...names.map((name) => `"${name}"`)].join(' ');
    // The name comes last, where a wide or right-to-left script cannot upset the other columns.
    const lines = rows.map(({ rank, score, rewinds, attempt, fileName, player }) => [
      rank,
      score,
      rewinds,
      attempt ?? '',
      printable(fileName),
      player,
    ]);
    const titles = ['rank', 'score', 'rewinds', 'attempt', 'file', 'player'];
    return `${round}, ${board} (rules ${id.rules}, seed ${seed})\n${inColumns([titles, ...lines])}`;
  });
  return texts.join('\n') || 'No round has a place on a table.\n';
}
