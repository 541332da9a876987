import type { Round } from '../../shared/engine/history/round';
import { Refusal } from '../../shared/refusal';
import { decodeReplay } from '../../shared/replay/decode-replay';
import { SIZE_LIMIT_BYTES } from '../../shared/replay/limits';
import type { Replay } from '../../shared/replay/replay';
import { simulateWithoutHistory } from '../../shared/replay/simulate';
import { printable } from '../../shared/text/printable';
import { decodeText } from '../storage/files/decode-text';
import { EXIT } from './exit-status';
import { readInput } from './read-input';
import type { Terminal } from './terminal';

/** What a replay file holds. Refuses one that is missing or does not open. */
export function readReplayFile(path: string): Replay {
  const bytes = readInput(path, SIZE_LIMIT_BYTES);
  if (!bytes) throw new Refusal(`${printable(path)}: There is no such file.`);
  return decodeReplay(bytes, printable(path), decodeText);
}

/** Reads and simulates a replay, reports what is amiss, and gives the exit status that it earns. */
export function playFile(path: string, terminal: Terminal): { round: Round; status: number } {
  return playReplay(readReplayFile(path), path, terminal);
}

/** The same, for a replay that has been read from `path`. */
export function playReplay(
  replay: Replay,
  path: string,
  terminal: Terminal,
): { round: Round; status: number } {
  const name = printable(path);
  const { round, warnings, disagreement } = simulateWithoutHistory(replay);
  for (const warning of warnings) terminal.warn(`${name}: Warning: ${warning}\n`);
  if (disagreement === null) return { round, status: EXIT.success };
  terminal.warn(`${name}: ${disagreement}\n`);
  return { round, status: EXIT.disagreement };
}
