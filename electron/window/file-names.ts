import { extname } from 'node:path';
import { dayOf } from '../../shared/challenges/daily';
import type { GameId } from '../../shared/engine/game';

/** A name for a dialog to suggest: `breakout-classic-2026-12-25-103000`. Nothing typed goes in. */
export function suggestedName({ game, mode }: GameId, now = new Date()): string {
  const twoDigits = (part: number): string => String(part).padStart(2, '0');
  const time = [now.getHours(), now.getMinutes(), now.getSeconds()].map(twoDigits).join('');
  return `${game}-${mode}-${dayOf(now)}-${time}`;
}

/** The path, with the first of the extensions added unless it ends in one of them. */
export function withExtension(path: string, extensions: readonly [string, ...string[]]): string {
  const present = extname(path).slice(1).toLowerCase();
  return extensions.includes(present) ? path : `${path.replace(/\.$/, '')}.${extensions[0]}`;
}
