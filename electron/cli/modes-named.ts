import type { Game } from '../../shared/engine/game';
import { GAMES } from '../../shared/games/registry';
import { Refusal } from '../../shared/refusal';
import { oneOf, quoted } from '../../shared/text/wording';

/** The modes that a game's and a mode's name fit, of which either may be left out. Never none. */
export function modesNamed(names: { game?: string; mode?: string }): readonly Game[] {
  return narrow(narrow(GAMES, 'game', names.game), 'mode', names.mode);
}

function narrow(modes: readonly Game[], part: 'game' | 'mode', name?: string): readonly Game[] {
  if (name === undefined) return modes;
  const matching = modes.filter(({ id }) => id[part] === name.toLowerCase());
  if (matching.length > 0) return matching;
  const expected = oneOf(modes.map(({ id }) => id[part]));
  throw new Refusal(`${quoted(name)} is an unknown ${part} (expected ${expected}).`);
}
