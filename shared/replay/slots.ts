import { rulesKey, type GameId } from '../engine/game';
import { isPractice } from '../engine/history/fairness';
import { findGame } from '../games/registry';
import type { Replay } from './replay';

/** Each player has these autosave slots in every mode, so that one kind never displaces another. */
export const SLOT_KINDS = ['main', 'practice', 'race', 'challenge'] as const;

/** One of {@link SLOT_KINDS}. */
export type SlotKind = (typeof SLOT_KINDS)[number];

/** The kind of slot that a round is autosaved in. */
export function slotKindOf(round: Replay): SlotKind {
  if (round.challenge) return 'challenge';
  if (round.ghost) return 'race';
  return isPractice(round) && findGame(round.definition.id)?.scored ? 'practice' : 'main';
}

/** Names a player's slot of one kind, under one version of a mode's rules. */
export function slotKey(id: GameId, kind: SlotKind): string {
  return `${rulesKey(id)}#${kind}`;
}
