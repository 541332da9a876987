import { modeKey, type GameId } from '../../shared/engine/game';
import type { Challenge } from '../../shared/engine/history/challenge';
import { t } from '../../shared/text/translate';
import type { GameView } from './game-view';
import { VIEWS } from './registry';

/** One game, with the modes in which a new round can be started. */
export interface GameEntry {
  readonly game: string;
  readonly title: string;
  /** Those on its Arcade card. */
  readonly modes: readonly [GameView, ...GameView[]];
  /** Those and the mode for players' levels, which is reached from the Workshop. */
  readonly allModes: readonly GameView[];
}

/** The view that draws one rules version of a mode. */
export function findView({ game, mode, rules }: GameId): GameView | undefined {
  return VIEWS.find(
    ({ game: { id } }) => id.game === game && id.mode === mode && id.rules === rules,
  );
}

/** As {@link findView}, for rules that this version of the app is known to have. */
export function viewOf(id: GameId): GameView {
  const view = findView(id);
  if (!view) throw new Error(`${modeKey(id)} has rules but no view.`);
  return view;
}

/** A mode's name with its game's: "Breakout Classic". */
export function fullTitle(view: GameView): string {
  // Translators: A game and a way to play it, as in "Breakout Classic".
  return t('{game} {mode}', { game: t(view.game.title), mode: t(view.modeTitle) });
}

/** Whether a view has its mode's newest rules. Older ones stay so that their replays play. */
export function isNewest({ game: { id } }: GameView): boolean {
  return !findView({ ...id, rules: id.rules + 1 });
}

/** The view of a mode's newest rules, which new rounds use. */
export function newestView(id: GameId): GameView {
  const view = viewOf(id);
  return isNewest(view) ? view : newestView({ ...id, rules: id.rules + 1 });
}

/** The view that a challenge is played in. */
export function challengeView({ game, mode }: Challenge): GameView {
  return newestView({ game, mode, rules: 1 });
}

/** The games, in the order of the Arcade screen. */
export const GAME_ENTRIES: readonly GameEntry[] = VIEWS.filter(isNewest).flatMap(
  (view, _, views) => {
    const { id, title } = view.game;
    const allModes = views.filter((other) => other.game.id.game === id.game);
    const [first, ...rest] = allModes.filter(({ game }) => !game.levels);
    return first === view ? [{ game: id.game, title, modes: [first, ...rest], allModes }] : [];
  },
);
