/** Random, and made when a round begins. It survives rewinds, saving and Continue. */
export type RoundId = string;

/** Tells apart the players of one installation, whatever their names. */
export type PlayerId = string;

/** The player that every installation starts with. All that was stored without an owner is theirs. */
export const FIRST_PLAYER: PlayerId = 'first';

/** The form of both kinds of id, which become parts of file names. A UUID has it. */
export const ID_PATTERN = /^[a-z0-9][a-z0-9-]{0,39}$/;

/** What tells one round of a mode from another. */
export interface RoundKey {
  readonly id: RoundId | null;
  readonly seed: number | null;
}

/** Whether two rounds of one mode are the same. Those that have no id are known by their seed. */
export function isSameRound(a: RoundKey, b: RoundKey): boolean {
  return a.id === b.id && (a.id !== null || (a.seed !== null && a.seed === b.seed));
}
