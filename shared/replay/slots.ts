import { findGame } from '../games/registry';
import type { Replay } from './replay';

/** Each player has these autosave slots in every mode, so that one kind never displaces another. */
export const SLOT_KINDS = ['main', 'practice', 'race', 'challenge'] as const;

/** One of {@link SLOT_KINDS}. */
export type SlotKind = (typeof SLOT_KINDS)[number];

/** The kind of slot that a round is autosaved in. */
export function slotKindOf({
  definition,
  ranked,
  ghost,
  challenge,
}: Pick<Replay, 'ranked' | 'challenge'> & {
  readonly definition: Pick<Replay['definition'], 'id'>;
  readonly ghost: object | null;
}): SlotKind {
  if (ghost) return 'race';
  if (challenge) return 'challenge';
  return ranked || !findGame(definition.id)?.scored ? 'main' : 'practice';
}
