import { expect, test } from 'vitest';
import { CHAPTERS } from '../../../../../shared/games/pod-chase/echo/chapters';
import { echo } from '../../../../../shared/games/pod-chase/echo/rules';
import { ECHO_STAGES } from '../../../../../shared/games/pod-chase/echo/stages';
import { GAMES } from '../../../../../shared/games/registry';
import { testEchoStages } from '../../echo-stages';

testEchoStages(echo);

test('each stage is in one chapter', () => {
  const numbers = CHAPTERS.flatMap(({ stages }) => stages).sort((a, b) => a - b);
  expect(numbers).toEqual(ECHO_STAGES.map((_, index) => index + 1));
});

test('no two echo stages of any game have one name', () => {
  const names = GAMES.flatMap(({ loopRules }) => loopRules?.stages ?? []).map(({ name }) => name);
  expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([]);
});
