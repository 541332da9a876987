import { Dice } from '../../engine/dice';
import { NO_EVENTS, type Game, type GameEvent, type Step } from '../../engine/game';
import { itemAt } from '../../engine/item-at';
import { describeBoard, fingerprintBoard, playTurn, type PodBoard } from './board';
import { COMMON_RULES, headingOf } from './common-rules';
import { Pod } from './pod';
import { PodList } from './pod-list';
import { CLEAR_SKY_POINTS, worthOf } from './scoring';

/** The chance that a turn ends with a new pod, unless the player chooses another. */
export const DEFAULT_SPAWN_CHANCE = 0.1;

const START: PodBoard = {
  player: { x: 7, y: 4 },
  pods: new PodList([
    new Pod(1, 5, 'NE'),
    new Pod(2, 1, 'SW'),
    new Pod(12, 2, 'NW'),
    new Pod(13, 6, 'SE'),
  ]),
  caught: 0,
  turn: 0,
};

/** A round of `classic`. */
export interface ClassicState extends PodBoard {
  readonly score: number;
  readonly dice: number;
  readonly spawnChance: number;
  /** How many turns the round lasts. */
  readonly turns: number;
}

/** Catch pods as soon as you can, for a set number of turns, while new ones arrive. */
export const classic: Game<ClassicState, 'spawnChance' | 'turns'> = {
  ...COMMON_RULES,
  id: { game: 'pod-chase', mode: 'classic', rules: 1 },
  scored: true,
  options: {
    spawnChance: {
      label: 'Spawn chance',
      kind: 'decimal',
      min: 0,
      max: 1,
      default: DEFAULT_SPAWN_CHANCE,
    },
    turns: { label: 'Turns', kind: 'whole', min: 1, max: 10_000, default: 50 },
  },

  setup: (seed, { spawnChance, turns }) => ({ ...START, score: 0, dice: seed, spawnChance, turns }),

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
