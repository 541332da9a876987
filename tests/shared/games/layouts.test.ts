// The goldens play only some of the built-in levels, so each game's are pinned here, part by part.
// A digest never changes: other layouts are a new rules version.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { buildStage } from '../../../shared/games/boxball/stage';
import { STAGES } from '../../../shared/games/boxball/stages';
import { layBricks } from '../../../shared/games/breakout/level';
import { ARCADE_LEVELS } from '../../../shared/games/breakout/levels/arcade';
import { CLASSIC_WALLS } from '../../../shared/games/breakout/levels/classic';
import { PUZZLES } from '../../../shared/games/pod-chase/puzzles';
import { parOf } from '../../../shared/games/pod-chase/solver';
import { DRAWINGS } from '../../../shared/games/shapes/drawings';
import { drawingOf } from '../../../shared/games/shapes/level';

/** The values of some fields, in the order named. */
const pick = (thing, names) => thing && names.split(' ').map((name) => thing[name]);

const wall = (level) => [
  level.name,
  layBricks(level)
    .list()
    .map((brick) => [pick(brick, 'x y width height kind tint'), pick(brick.swing, 'middle reach')]),
];

const stage = ({ name, greeting, rail, winds, obstacles }) => [
  [name, greeting, pick(rail, 'from to speed spots')],
  winds.map((wind) => pick(wind, 'top bottom strength gustSeconds')),
  obstacles.map((obstacle) => [
    pick(obstacle, 'kind radius springiness'),
    [obstacle.anchor, obstacle.high, obstacle.low].map((point) => pick(point, 'x y')),
    pick(obstacle.orbit, 'radiusX radiusY seconds phase'),
  ]),
];

const puzzle = (level) => [
  [level.name, level.idea, parOf(level), pick(level.start, 'x y')],
  level.pods.map((pod) => pick(pod, 'x y direction')),
];

const drawing = ({ title, parts }) => [
  title,
  parts.map(([ink, shape]) => [ink, pick(shape, 'kind x y rotation width height sweep')]),
];

test.each([
  ["Breakout's classic walls", 5, 'a1ded57dcf35b792', CLASSIC_WALLS.map(wall)],
  ["Breakout's arcade levels", 40, 'f6817d85c900a6cd', ARCADE_LEVELS.map(wall)],
  ["Boxball's stages", 15, '33a68f5ee79e43e5', STAGES.map((level) => stage(buildStage([level])))],
  ["Pod Chase's puzzles", 24, '6d7c48fb1173f715', PUZZLES.map(puzzle)],
  ["Fit's drawings", 12, 'd12d9b0c8b143f3f', DRAWINGS.map(drawingOf).map(drawing)],
])('%s, all %i, are as they were released', (_name, count, digest, layouts) => {
  expect(layouts).toHaveLength(count);
  const hash = createHash('sha256').update(JSON.stringify(layouts));
  expect(hash.digest('hex').slice(0, 16)).toBe(digest);
});
