import { Dice } from '../../engine/dice';
import { NO_EVENTS, type Game, type GameEvent, type Step } from '../../engine/game';
import { itemAt } from '../../engine/item-at';
import { msg } from '../../text/translate';
import { describeBoard, fingerprintBoard, playTurn, type PodBoard } from './board';
import { COMMON_RULES, headingOf } from './common-rules';
import { boardOf, type PodChaseLevel } from './level';
import { CLEAR_SKY_POINTS, worthOf } from './scoring';

/** The chance that a turn ends with a new pod, unless the player chooses another. */
export const DEFAULT_SPAWN_CHANCE = 0.1;

/** What a mode in which pods keep arriving is made from. */
interface ClassicConfig {
  readonly rules: number;
  readonly opening: Pick<PodChaseLevel, 'start' | 'pods'>;
  /** The defaults of the two options. */
  readonly spawnChance: number;
  readonly turns: number;
}

/** A round of `classic`. */
export interface ClassicState extends PodBoard {
  readonly score: number;
  readonly dice: number;
  readonly spawnChance: number;
  /** How many turns the round lasts. */
  readonly turns: number;
}

/** Catch pods as soon as you can, for a set number of turns, while new ones arrive. */
function classicMode(config: ClassicConfig): Game<ClassicState, 'spawnChance' | 'turns'> {
  const opening = boardOf(config.opening);
  return {
    ...COMMON_RULES,
    id: { game: 'pod-chase', mode: 'classic', rules: config.rules },
    scored: true,
    options: {
      spawnChance: {
        // Translators: How likely a new pod is to appear.
        label: msg('Spawn chance'),
        kind: 'decimal',
        min: 0,
        max: 1,
        default: config.spawnChance,
      },
      // Translators: Turns of a game.
      turns: { label: msg('Turns'), kind: 'whole', min: 1, max: 10_000, default: config.turns },
    },

    setup: (seed, { spawnChance, turns }) => ({
      ...opening,
      score: 0,
      dice: seed,
      spawnChance,
      turns,
    }),

    step(state, controls) {
      const heading = headingOf(controls);
      if (!heading) return { state, events: NO_EVENTS };
      const { board, catches, events } = playTurn(state, heading);
      const points = state.pods.size === 0 ? CLEAR_SKY_POINTS : worthOf(catches);
      const won: GameEvent[] = [];
      if (catches.length > 0)
        won.push({ type: 'catch', ...board.player, value: points, mark: 'gain' });
      else if (points > 0) won.push({ type: 'clear-sky', ...board.player, value: points });
      return maybeSpawn({ ...state, ...board, score: state.score + points }, [...events, ...won]);
    },

    status: ({ score, turn, turns }) => ({ score, over: turn >= turns }),
    describe: (state) => ({ ...describeBoard(state), turns: state.turns }),
    fingerprint: (state) => [state.dice, state.score, ...fingerprintBoard(state)],
  };
}

/** Fifty turns, which begin with four pods. */
export const classic = classicMode({
  rules: 1,
  opening: {
    start: { x: 7, y: 4 },
    pods: [
      { x: 1, y: 5, direction: 'NE' },
      { x: 2, y: 1, direction: 'SW' },
      { x: 12, y: 2, direction: 'NW' },
      { x: 13, y: 6, direction: 'SE' },
    ],
  },
  spawnChance: DEFAULT_SPAWN_CHANCE,
  turns: 50,
});

function maybeSpawn(state: ClassicState, events: readonly GameEvent[]): Step<ClassicState> {
  const dice = new Dice(state.dice);
  if (!dice.chance(state.spawnChance)) return { state: { ...state, dice: dice.state }, events };
  const pods = state.pods.generate(dice);
  const { x, y } = itemAt([...pods], pods.size - 1);
  return {
    state: { ...state, pods, dice: dice.state },
    events: [...events, { type: 'spawn', x, y }],
  };
}
