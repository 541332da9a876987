import type { Level } from '../../shared/engine/level';
import { columnsOf, type BreakoutLevel } from '../../shared/games/breakout/level';
import { EMPTY } from '../../shared/games/breakout/signs';
import { customModeOf } from '../../shared/levels/custom-modes';
import { decodeLevels } from '../../shared/levels/decode-levels';
import type { PackEntry } from '../../shared/levels/pack';
import { Refusal } from '../../shared/refusal';
import { SIZE_LIMIT_BYTES } from '../../shared/replay/limits';
import { printable } from '../../shared/text/printable';
import { decodeText } from '../storage/files/decode-text';
import { inColumns } from './columns';
import { EXIT } from './exit-status';
import { readInput } from './read-input';
import type { Terminal } from './terminal';

/** `levels FILE`: lists the levels in a pack, a replay or another game's level set. */
export function levels(path: string, { json }: { json?: boolean }, terminal: Terminal): number {
  const name = printable(path);
  const bytes = readInput(path, SIZE_LIMIT_BYTES);
  if (!bytes) throw new Refusal(`${name}: There is no such file.`);

  const { pack, refusals, warnings } = decodeLevels(bytes, name, decodeText);
  for (const warning of warnings) terminal.warn(`${name}: Warning: ${warning}\n`);
  for (const refusal of refusals) terminal.warn(`${refusal}\n`);
  if (refusals.length > 0 && pack.entries.length === 0) return EXIT.refused;

  const listed = pack.entries.map(({ level, notes }) => ({
    game: customModeOf(pack.kind).id.game,
    name: level.name,
    author: level.author,
    notes,
    ...(isGrid(level) && sizeOf(level)),
  }));
  terminal.print(json ? `${JSON.stringify(listed)}\n` : tabulate(pack.kind, pack.entries));
  return refusals.length > 0 ? EXIT.disagreement : EXIT.success;
}

function isGrid(level: Level): level is BreakoutLevel {
  return 'drops' in level;
}

function sizeOf(level: BreakoutLevel): { columns: number; rows: number; bricks: number } {
  const bricks = level.rows.join('').replaceAll(EMPTY, '').length;
  return { columns: columnsOf(level), rows: level.rows.length, bricks };
}

function tabulate(kind: string, entries: readonly PackEntry[]): string {
  if (entries.length === 0) return 'The file has no levels.\n';
  const rows = entries.map(({ level, notes }, index) => {
    const bricks = isGrid(level) ? sizeOf(level).bricks : '';
    return [
      index + 1,
      customModeOf(kind).id.game,
      level.name,
      level.author,
      bricks,
      notes.join(' '),
    ];
  });
  return inColumns([['level', 'game', 'name', 'author', 'bricks', 'notes'], ...rows]);
}
