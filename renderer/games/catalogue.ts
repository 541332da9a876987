import { modeKey, type GameId } from '../../shared/engine/game';
import type { Challenge } from '../../shared/engine/history/challenge';
import { isEcho } from '../../shared/engine/mode-kind';
import { t } from '../../shared/text/translate';
import type { GameView } from './game-view';
import { VIEWS } from './registry';

/** One game, with the modes in which a new round can be started. */
export interface GameEntry {
  readonly game: string;
  readonly title: string;
  /** Those on its Arcade card. */
  readonly modes: readonly [GameView, ...GameView[]];
  /** Those, the featured one, and the modes for players' levels. */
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

/** A round's title and subtitle: its game and its mode, except that Echo comes before its game. */
export function titlesOf({ game, modeTitle }: GameView): [title: string, subtitle: string] {
  return isEcho(game) ? [t(modeTitle), t(game.title)] : [t(game.title), t(modeTitle)];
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

/** The mode that has a tile of its own, as Echo. Turns leave time to think, so they teach the idea best. */
export const FEATURED_MODE: GameId = { game: 'pod-chase', mode: 'echo', rules: 1 };

/** The games, in the order of the Arcade screen. */
export const GAME_ENTRIES: readonly GameEntry[] = VIEWS.filter(isNewest).flatMap(
  (view, _, views) => {
    const { id, title } = view.game;
    const allModes = views.filter((other) => other.game.id.game === id.game);
    const [first, ...rest] = allModes.filter(
      ({ game }) => !game.levels && modeKey(game.id) !== modeKey(FEATURED_MODE),
    );
    return first === view ? [{ game: id.game, title, modes: [first, ...rest], allModes }] : [];
  },
);
