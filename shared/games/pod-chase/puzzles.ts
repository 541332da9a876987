import { msg } from '../../text/translate';
import type { PodChaseLevel, PodSpec } from './level';
import type { Direction } from './pod';

function pods(...list: (readonly [x: number, y: number, direction: Direction])[]): PodSpec[] {
  return list.map(([x, y, direction]) => ({ x, y, direction }));
}

/** The puzzles of `par`, easiest first. */
export const PUZZLES: readonly PodChaseLevel[] = [
  {
    name: msg('First Light'),
    idea: msg('Meet it where it will be, not where it is.'),
    start: { x: 7, y: 4 },
    pods: pods([10, 5, 'SW']),
  },
  {
    name: msg('Head It Off'),
    idea: msg('It is twice as fast as you. Cut across its course.'),
    start: { x: 7, y: 4 },
    pods: pods([13, 2, 'NW']),
  },
  {
    name: msg('Rebound'),
    idea: msg('Let the wall send it to you.'),
    start: { x: 7, y: 4 },
    pods: pods([12, 3, 'SW']),
  },
  {
    name: msg('Conjunction'),
    idea: msg('One square can catch two.'),
    start: { x: 13, y: 3 },
    pods: pods([8, 0, 'NE'], [12, 0, 'NE']),
  },
  {
    name: msg('Light and Dark'),
    idea: msg('Pods on different shades can fall on turns in a row.'),
    start: { x: 8, y: 6 },
    pods: pods([13, 0, 'NE'], [5, 1, 'NE']),
  },
  {
    name: msg('Cornered'),
    idea: msg('What flies into a corner comes straight back.'),
    start: { x: 7, y: 3 },
    pods: pods([2, 2, 'SW'], [2, 1, 'SE']),
  },
  {
    name: msg('Hold Still'),
    idea: msg('Out of step? Walk into the wall to wait a turn.'),
    start: { x: 0, y: 2 },
    pods: pods([7, 6, 'NW'], [3, 4, 'SW']),
  },
  {
    name: msg('Convoy'),
    idea: msg('They share one course. Find a good place on it.'),
    start: { x: 2, y: 6 },
    pods: pods([6, 7, 'SW'], [4, 5, 'SW'], [2, 3, 'SW']),
  },
  {
    name: msg('Let It Go'),
    idea: msg('The easy catch is a trap.'),
    start: { x: 4, y: 5 },
    pods: pods([4, 6, 'SW'], [1, 5, 'SE'], [6, 7, 'NW']),
  },
  {
    name: msg('Gemini'),
    idea: msg('Mirror twins can meet on the middle column.'),
    start: { x: 7, y: 1 },
    pods: pods([14, 2, 'SW'], [0, 2, 'SE'], [2, 3, 'SW'], [12, 3, 'SE']),
  },
  {
    name: msg('Syzygy'),
    idea: msg('Three of them are bound for one square.'),
    start: { x: 2, y: 0 },
    pods: pods([2, 4, 'NW'], [12, 4, 'NE'], [12, 6, 'SE'], [0, 2, 'SE']),
  },
  {
    name: msg('Wrong Way'),
    idea: msg('Begin by stepping away from them all.'),
    start: { x: 7, y: 2 },
    pods: pods([7, 4, 'NE'], [7, 0, 'NE'], [1, 5, 'NE']),
  },
  {
    name: msg('Meteor Shower'),
    idea: msg('They all fall one way. Be there when they land.'),
    start: { x: 14, y: 0 },
    pods: pods([7, 8, 'SE'], [8, 8, 'SE'], [1, 7, 'SE'], [4, 7, 'SE']),
  },
  {
    name: msg('Drum Roll'),
    idea: msg('Take your place, then catch four in four turns.'),
    start: { x: 12, y: 1 },
    pods: pods([0, 5, 'NE'], [2, 8, 'SW'], [3, 6, 'NW'], [11, 5, 'NE']),
  },
  {
    name: msg('Pinwheel'),
    idea: msg('The walls will bend the wheel out of shape.'),
    start: { x: 3, y: 8 },
    pods: pods([9, 8, 'SE'], [11, 2, 'SW'], [5, 0, 'NW'], [3, 6, 'NE']),
  },
  {
    name: msg('Old Friends'),
    idea: msg('The four that open every classic round.'),
    start: { x: 7, y: 4 },
    pods: pods([1, 5, 'NE'], [2, 1, 'SW'], [12, 2, 'NW'], [13, 6, 'SE']),
  },
  {
    name: msg('Patience'),
    idea: msg('They are far away, and coming. Do not rush out.'),
    start: { x: 0, y: 8 },
    pods: pods([13, 5, 'SE'], [10, 2, 'SE'], [4, 0, 'NW'], [10, 1, 'NW']),
  },
  {
    name: msg('Four Corners'),
    idea: msg('They keep their symmetry. You must break it.'),
    start: { x: 12, y: 1 },
    pods: pods([0, 0, 'NE'], [14, 0, 'NW'], [0, 8, 'SE'], [14, 8, 'SW']),
  },
  {
    name: msg('Nova'),
    idea: msg('What bursts apart comes together again, in pairs.'),
    start: { x: 10, y: 8 },
    pods: pods([10, 4, 'NE'], [8, 4, 'NW'], [10, 2, 'SE'], [8, 2, 'SW']),
  },
  {
    name: msg('Cassiopeia'),
    idea: msg('Five stars, and only one good first move.'),
    start: { x: 2, y: 4 },
    pods: pods([3, 6, 'NW'], [5, 3, 'NE'], [7, 5, 'NE'], [9, 2, 'NW'], [11, 6, 'NW']),
  },
  {
    name: msg('Binary Stars'),
    idea: msg('Six pods, three catches.'),
    start: { x: 1, y: 2 },
    pods: pods([8, 1, 'NW'], [8, 7, 'SW'], [13, 7, 'SE'], [9, 1, 'SW'], [3, 4, 'NE'], [3, 6, 'SE']),
  },
  {
    name: msg('Orion'),
    idea: msg('The hunter scatters. The nearest is seldom the next.'),
    start: { x: 4, y: 1 },
    pods: pods(
      [5, 7, 'SE'],
      [9, 7, 'NE'],
      [6, 4, 'SE'],
      [7, 4, 'NE'],
      [8, 4, 'SW'],
      [5, 1, 'NE'],
      [9, 1, 'SW'],
    ),
  },
  {
    name: msg('The Plough'),
    idea: msg('Seven stars, and you will need the wall.'),
    start: { x: 0, y: 1 },
    pods: pods(
      [1, 6, 'SE'],
      [4, 7, 'NW'],
      [6, 6, 'SW'],
      [8, 5, 'NW'],
      [9, 2, 'NW'],
      [12, 2, 'NE'],
      [13, 5, 'SE'],
    ),
  },
  {
    name: msg('Grand Tour'),
    idea: msg('Eight pods, from one side of the sky to the other.'),
    start: { x: 7, y: 1 },
    pods: pods(
      [9, 5, 'NW'],
      [11, 0, 'NE'],
      [3, 4, 'NW'],
      [9, 6, 'NW'],
      [7, 8, 'SW'],
      [5, 6, 'NW'],
      [6, 6, 'NE'],
      [5, 3, 'NW'],
    ),
  },
].map((puzzle) => ({ ...puzzle, author: '' }));
