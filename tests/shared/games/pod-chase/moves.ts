import { Line } from '../../../../shared/engine/history/line';
import { Pod } from '../../../../shared/games/pod-chase/pod';
import { PodList } from '../../../../shared/games/pod-chase/pod-list';
import { input } from '../../../players/player';

/** Every square of the board. */
export const SQUARES = Array.from({ length: 135 }, (_, n) => ({
  x: n % 15,
  y: Math.floor(n / 15),
}));

/** A pod for each square and direction. */
export const EVERY_POD = SQUARES.flatMap(({ x, y }) =>
  ['NE', 'NW', 'SE', 'SW'].map((direction) => new Pod(x, y, direction)),
);

/** A list of pods, each given as `[x, y, direction, age]`. */
export function podList(...pods) {
  return new PodList(pods.map((pod) => new Pod(...pod)));
}

/** The line after some moves, such as `'NNE'`. */
export function play(game, moves, options = {}, seed = 1) {
  return Line.begin(game, seed, options).play([...moves].map((once) => input({ once })));
}
