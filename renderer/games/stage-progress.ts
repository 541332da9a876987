import type { Game } from '../../shared/engine/game';
import type { PlayerLedger } from '../../shared/store/ledger/player-ledger';
import { msg, t } from '../../shared/text/translate';
import { grouped } from '../../shared/text/wording';
import { lengthText } from '../wording/phrases';
import { MOST_STARS, type GameView } from './game-view';

/** The size at which a logbook holds what was found in slow play, so that any record beats it. */
export const UNMEASURED = 0;

/** How many of some things a player has. */
interface Share {
  readonly won: number;
  readonly total: number;
}

/** The stars that a player has won in some modes. */
export function starsIn(views: readonly GameView[], ledger: PlayerLedger): Share {
  const stars = views.flatMap(({ game, stages }) =>
    (stages?.names ?? []).map((_, index) => ledger.stars(game.id, index + 1) ?? 0),
  );
  return { won: stars.reduce((sum, each) => sum + each, 0), total: MOST_STARS * stars.length };
}

/** The kinds of thing that a player has collected in a mode. */
export function collectedIn({ game, collection }: GameView, ledger: PlayerLedger): Share {
  const items = collection?.items ?? [];
  const held = items.filter(({ id }) => ledger.best(game.id, id) !== undefined);
  return { won: held.length, total: items.length };
}

/** The phrases in which a mode's stages are named. Whoever shows `all` or `next` translates it. */
interface StagePhrases {
  readonly all: string;
  readonly next: string;
  cleared(stage: number): string;
}

const STAGE_PHRASES: StagePhrases = {
  all: msg('Stages'),
  next: msg('Next stage'),
  cleared: (stage) => t('Stage {stage} cleared', { stage }),
};

// By the option that picks a stage.
const OTHER_PHRASES: Readonly<Record<string, StagePhrases>> = {
  level: {
    all: msg('Levels'),
    next: msg('Next level'),
    cleared: (stage) => t('Level {stage} cleared', { stage }),
  },
  puzzle: {
    all: msg('Puzzles'),
    next: msg('Next puzzle'),
    cleared: (stage) => t('Puzzle {stage} solved', { stage }),
  },
};

/** How a mode speaks of its stages: as levels, as puzzles or as stages. */
export function stagePhrases({ stages }: GameView): StagePhrases {
  return OTHER_PHRASES[stages?.option ?? ''] ?? STAGE_PHRASES;
}

/** A best on a stage as people read it: `4,210`, `0:42` or `12 turns`. */
export function stageBestText(game: Game, figure: number): string {
  return game.scored ? grouped(figure) : lengthText(game, -figure);
}
