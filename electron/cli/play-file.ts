import type { Round } from '../../shared/engine/history/round';
import { decodeReplay } from '../../shared/replay/decode-replay';
import type { Replay } from '../../shared/replay/replay';
import { simulateWithoutHistory } from '../../shared/replay/simulate';
import { printable } from '../../shared/text/printable';
import { decodeText } from '../storage/files/decode-text';
import { EXIT } from './exit-status';
import { readInput } from './read-input';
import type { Terminal } from './terminal';

/** What a replay file holds. Refuses one that is missing or does not open. */
export function readReplayFile(path: string, bytes = readInput(path)): Replay {
  return decodeReplay(bytes, printable(path), decodeText);
}

/** Simulates a file's replay, reports what is amiss, and gives the exit status that it earns. */
export function playFile(
  terminal: Terminal,
  path: string,
  replay = readReplayFile(path),
): { round: Round; status: number } {
  const name = printable(path);
  const { round, warnings, disagreement } = simulateWithoutHistory(replay);
  for (const warning of warnings) terminal.warn(`${name}: Warning: ${warning}\n`);
  if (disagreement === null) return { round, status: EXIT.success };
  terminal.warn(`${name}: ${disagreement}\n`);
  return { round, status: EXIT.disagreement };
}
