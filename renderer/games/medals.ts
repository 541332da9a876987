import { msg } from '../../shared/text/translate';
import type { GameView } from './game-view';

const SHARES_OF_GOLD = [
  [msg('Bronze'), 0.3],
  [msg('Silver'), 0.6],
  [msg('Gold'), 1],
] as const;

/** A score to aim for. */
export interface Medal {
  readonly name: (typeof SHARES_OF_GOLD)[number][0];
  readonly score: number;
}

/** A mode's medals, from bronze up. A mode with no boards has none. */
export function medalsOf({ game, goldScore }: GameView): readonly Medal[] {
  if (!game.scored || goldScore === undefined) return [];
  return SHARES_OF_GOLD.map(([name, share]) => ({
    name,
    score: Number((goldScore * share).toPrecision(2)),
  }));
}

/** The medals that a score is good for, from bronze up. */
export function medalsWon(view: GameView, score: number): readonly Medal[] {
  return medalsOf(view).filter((medal) => score >= medal.score);
}
