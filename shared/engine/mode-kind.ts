import type { Game } from './game';

/**
 * What a mode is played for: a place on its boards, a win with few selves, a score on players' own
 * levels, a drawing, or else stars.
 */
type ModeKind = 'scored' | 'echo' | 'own-levels' | 'drawing' | 'puzzle';

/** A mode's kind, which its members only imply. */
function modeKindOf(game: Game): ModeKind {
  if (game.scored) return 'scored';
  if (game.loopState) return 'echo';
  if (game.levels) return 'own-levels';
  return game.creative ? 'drawing' : 'puzzle';
}

/** Whether a mode is a time loop. */
export function isEcho(game: Game | undefined): boolean {
  return game !== undefined && modeKindOf(game) === 'echo';
}

/** Whether a round of a mode is a drawing. */
export function isDrawing(game: Game | undefined): boolean {
  return game !== undefined && modeKindOf(game) === 'drawing';
}

/** Whether a mode's score means anything: on its boards, or as the one to beat on a player's level. */
export function hasScore(game: Game): boolean {
  return ['scored', 'own-levels'].includes(modeKindOf(game));
}

/** Whether a ghost would mean anything in a mode: not beside a drawing, nor among echoes. */
export function canBeRaced(game: Game): boolean {
  return !isDrawing(game) && !isEcho(game);
}
