import type { Round } from '../../shared/engine/round';
import { Refusal } from '../../shared/refusal';
import { SIZE_LIMIT_BYTES } from '../../shared/replay/limits';
import { simulateWithoutHistory } from '../../shared/replay/simulate';
import { printable } from '../../shared/text/printable';
import { decodeReplay } from '../storage/decode-replay';
import { EXIT } from './exit-status';
import { readInput } from './read-input';
import type { Terminal } from './terminal';

/** Reads and simulates a replay, reports what is amiss, and gives the exit status that it earns. */
export function playFile(path: string, terminal: Terminal): { round: Round; status: number } {
  const name = printable(path);
  const bytes = readInput(path, SIZE_LIMIT_BYTES);
  if (!bytes) throw new Refusal(`${name}: There is no such file.`);

  const { round, warnings, disagreement } = simulateWithoutHistory(decodeReplay(bytes, name));
  for (const warning of warnings) terminal.warn(`${name}: Warning: ${warning}\n`);
  if (disagreement === null) return { round, status: EXIT.success };
  terminal.warn(`${name}: ${disagreement}\n`);
  return { round, status: EXIT.disagreement };
}
