import type { Round } from '../../shared/engine/history/round';
import type { BoardKind } from '../../shared/scores/score-row';

/** Which board a round's score goes to, if any. */
export type Standing = 'Pure' | 'Rewound' | 'Unranked';

/** What each standing means, to be said wherever its word is shown. */
export const STANDING_MEANINGS: Readonly<Record<Standing, string>> = {
  Pure: 'Played straight through, with no going back and only a few pauses.',
  Rewound: 'Played with time’s help: going back, many pauses, or a ghost to race.',
  Unranked: 'On no board: slowed, played with a changed option, or taken over from someone else.',
};

/** The same, by the board that a standing leads to. */
export const BOARD_MEANINGS: Readonly<Record<BoardKind, string>> = {
  pure: STANDING_MEANINGS.Pure,
  rewound: STANDING_MEANINGS.Rewound,
};

/** How a round stands; null in a mode that has no boards. */
export function standingOf({ line, ranked, rewinds }: Round): Standing | null {
  if (!line.game.scored) return null;
  if (!ranked) return 'Unranked';
  return rewinds === 0 ? 'Pure' : 'Rewound';
}
