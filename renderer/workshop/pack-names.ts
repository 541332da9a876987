import { isUnnamed } from '../../shared/text/player-name';
import { t } from '../../shared/text/translate';
import { kindTitle } from './editors';

/** The name of a player's own pack for a game. It goes with the pack, so it says whose that is. */
export function ownPackName(kind: string, player: string): string {
  const title = kindTitle(kind);
  return isUnnamed(player)
    ? t('My {game} levels', { game: title })
    : t('{player}’s {game} levels', { player, game: title });
}

/** How many levels a pack has: `1 level`, `3,420 levels`. */
export function levelsText(count: number): string {
  return t('{count, plural, one {# level} other {# levels}}', { count });
}

/** A name, with a number after it if one of some packs has it already. */
export function freeName(wanted: string, packs: readonly { readonly name: string }[]): string {
  const taken = new Set(packs.map(({ name }) => name));
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = `${wanted} ${copy}`;
  return name;
}
