import { expect, test } from 'vitest';
import { Footage } from '../../../renderer/export/footage';
import { returnShare } from '../../../renderer/games/echo-return';
import { playScripts } from '../../../shared/engine/echo/solution';
import { paceOf } from '../../../shared/engine/playback/pace';
import { findGame } from '../../../shared/games/registry';
import { masher, playRound } from '../../players/player';

const lineOf = (game) =>
  playRound(findGame({ game, mode: 'classic', rules: 1 }), 1, masher, { frames: 20 });

const scenesOf = (footage) => [...footage.takes()].map(({ scene }) => scene);

test('on the clock a video has one picture for each frame, both ends included', () => {
  const scenes = scenesOf(new Footage(lineOf('fishing'), 5, 8));
  expect(scenes.map(({ frame, blend }) => [frame, blend])).toEqual([
    [5, 1],
    [6, 1],
    [7, 1],
    [8, 1],
  ]);
});

test('a turn takes a quarter of a second, and the last one comes to rest', () => {
  const scenes = scenesOf(new Footage(lineOf('pod-chase'), 3, 5));
  const pictures = (turn) => scenes.filter(({ frame }) => frame === turn).length;
  expect([3, 4, 5].map(pictures)).toEqual([1, 15, 45]);
  expect([scenes[15].blend, scenes.at(-1).blend]).toEqual([0.5, 1]);
});

test('the return to a loop’s start takes a second and a quarter in turns, as it does in play', () => {
  const line = playScripts(findGame({ game: 'pod-chase', mode: 'echo', rules: 1 }), 1);
  const footage = new Footage(line, 1, 5);
  const scenes = scenesOf(footage);
  const pictures = (turn) => scenes.filter(({ frame }) => frame === turn).length;
  expect([1, 2, 3, 4, 5].map(pictures)).toEqual([1, 15, 75, 15, 45]);
  expect(scenes).toHaveLength(footage.length);
  const shares = scenes.map(({ frame, blend }) =>
    returnShare(line.frameAt(frame).state, blend, paceOf(line.game)),
  );
  expect(shares.filter((share) => share !== null)).toHaveLength(74);
});

test('a turn is heard once, with its first picture, and the turn before the stretch is not', () => {
  const line = lineOf('pod-chase');
  const heard = [...new Footage(line, 3, 5).takes()].flatMap(({ events }, picture) =>
    events.length > 0 ? [[picture, events]] : [],
  );
  expect(heard).toEqual([
    [1, line.frameAt(4).events],
    [16, line.frameAt(5).events],
  ]);
});

test('the end of a round stays up for a second and a half', () => {
  const line = playRound(findGame({ game: 'breakout', mode: 'classic', rules: 1 }), 1, masher);
  expect(line.status.over).toBe(true);
  expect(new Footage(line, line.length - 9, line.length).length).toBe(10 + 90);
});
