import { expect, test } from 'vitest';
import { Line } from '../../../shared/engine/history/line';
import { stagesMode } from '../../../shared/games/boxball/arcade';
import { STAGES } from '../../../shared/games/boxball/stages';
import { level } from '../../../shared/games/breakout/level';
import { breakoutMode, CLASSIC } from '../../../shared/games/breakout/modes';
import { players as boxballPlayers } from '../../players/boxball/competent';
import { players as breakoutPlayers } from '../../players/breakout/competent';
import { input, playRound } from '../../players/player';

const ONE_LEVEL = breakoutMode({
  mode: 'one',
  rules: 1,
  levels: [level('Only', '.......rrr.......')],
  firstSpeed: 5,
  lastSpeed: 9,
  powerUps: false,
  multiplier: 'level',
});

test('a Breakout mode of one level serves at its first speed, and can be won', () => {
  const served = Line.begin(ONE_LEVEL, 1).play([input({ held: ['press'] })]);
  const [[before], [after]] = [0, 1].map((frame) => served.frameAt(frame).state.balls);
  expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeCloseTo(5);
  expect(playRound(ONE_LEVEL, 1, breakoutPlayers.classic).end.state.won).toBe(true);
});

test('copies of a Boxball stage are stages of their own', () => {
  const levels = [STAGES[0], structuredClone(STAGES[0]), STAGES[0]];
  const game = stagesMode({ mode: 'copies', rules: 1, levels, ballsPerStage: 30 });
  const opened = [];
  const watch = ({ events }) => opened.push(...events.filter(({ type }) => type === 'stage'));
  const line = playRound(game, 1, boxballPlayers.arcade, { watch });
  expect(opened.map(({ value }) => value)).toEqual([2, 3]);
  expect(line.status.over).toBe(true);
  expect(game.describe(line.end.state)).toMatchObject({ stage: 3, caught: 3 });
});

test('a mode that declares no level format refuses to be given levels', () => {
  expect(() => Line.begin(CLASSIC, 1, {}, [level('Mine', 'rrrrr')])).toThrow(
    'This mode plays only its own levels.',
  );
});
