import type { Level } from '../../shared/engine/level';
import { columnsOf, type BreakoutLevel } from '../../shared/games/breakout/level';
import { EMPTY } from '../../shared/games/breakout/signs';
import { customModeOf } from '../../shared/levels/custom-modes';
import { decodeLevels } from '../../shared/levels/decode-levels';
import type { PackEntry } from '../../shared/levels/pack';
import { printable } from '../../shared/text/printable';
import { decodeText } from '../storage/files/decode-text';
import { inColumns } from './columns';
import { EXIT } from './exit-status';
import { readInput, reportLevels } from './read-input';
import type { Terminal } from './terminal';

/** `levels FILE`: lists the levels in a pack, a replay or another game's level set. */
export function levels(terminal: Terminal, path: string, { json }: { json?: boolean }): number {
  const { pack, ...reading } = decodeLevels(readInput(path), printable(path), decodeText);
  const status = reportLevels(terminal, path, reading);
  if (status !== EXIT.success && pack.entries.length === 0) return EXIT.refused;

  const listed = pack.entries.map(({ level, notes }) => ({
    game: customModeOf(pack.kind).id.game,
    name: level.name,
    author: level.author,
    notes,
    ...(isGrid(level) && sizeOf(level)),
  }));
  terminal.print(json ? `${JSON.stringify(listed)}\n` : tabulate(pack.kind, pack.entries));
  return status;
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
  const { game } = customModeOf(kind).id;
  const rows = entries.map(({ level, notes }, index) => {
    const bricks = isGrid(level) ? sizeOf(level).bricks : '';
    return [index + 1, game, level.name, level.author, bricks, notes.join(' ')];
  });
  return inColumns([['level', 'game', 'name', 'author', 'bricks', 'notes'], ...rows]);
}
