import { expect, test } from 'vitest';
import { Footage } from '../../../renderer/export/footage';
import { findGame } from '../../../shared/games/registry';
import { masher, playRound } from '../../players/player';

const lineOf = (game) =>
  playRound(findGame({ game, mode: 'classic', rules: 1 }), 1, masher, { frames: 20 });

test('on the clock a video has one picture for each frame, both ends included', () => {
  const scenes = [...new Footage(lineOf('fishing'), 5, 8).scenes()];
  expect(scenes.map(({ frame, blend }) => [frame, blend])).toEqual([
    [5, 1],
    [6, 1],
    [7, 1],
    [8, 1],
  ]);
});

test('a turn takes a quarter of a second, and the last one comes to rest', () => {
  const scenes = [...new Footage(lineOf('pod-chase'), 3, 5).scenes()];
  const pictures = (turn) => scenes.filter(({ frame }) => frame === turn).length;
  expect([3, 4, 5].map(pictures)).toEqual([1, 15, 45]);
  expect([scenes[15].blend, scenes.at(-1).blend]).toEqual([0.5, 1]);
});
