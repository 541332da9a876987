import { checksumOf } from '../../shared/engine/history/checksum';
import { inColumns } from './columns';
import { playFile } from './play-file';
import type { Terminal } from './terminal';

/** `verify FILE`: plays a replay through, and prints how it ends. */
export function verify(terminal: Terminal, path: string, { json }: { json?: boolean }): number {
  const { round, status } = playFile(terminal, path);
  const { line, player } = round;
  const { game, mode } = line.game.id;
  const checksum = checksumOf(line.game, line.end.state);
  const report = { game, mode, player, frames: line.length, ...line.status, checksum };
  const fields = Object.entries(report).map(([field, value]) => [field, String(value)]);
  terminal.print(json ? `${JSON.stringify(report)}\n` : inColumns(fields));
  return status;
}
