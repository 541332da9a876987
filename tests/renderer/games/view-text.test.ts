import { expect, onTestFinished, test } from 'vitest';
import { ECHO_VIEW } from '../../../renderer/games/pod-chase/echo/view';
import { stagesInOrder } from '../../../renderer/games/stage-order';
import { shownLevelName } from '../../../renderer/games/view-text';
import { ECHO_LEVELS } from '../../../shared/games/pod-chase/echo/level-format';
import { ENGLISH, setCatalogue } from '../../../shared/text/translate';

test('a name that the app gave a level is shown translated, and a player’s as it is', () => {
  const texts = { 'Level {number}': 'Stufe {number}', 'Puzzle of {day}': 'Rätsel vom {day}' };
  setCatalogue({ language: 'de', texts });
  onTestFinished(() => setCatalogue(ENGLISH));
  const names = ['Level 12', 'Puzzle of 2027-01-04', 'Level best', 'Puzzle of mine'];
  expect(names.map(shownLevelName)).toEqual([
    'Stufe 12',
    'Rätsel vom 04.01.2027',
    'Level best',
    'Puzzle of mine',
  ]);
});

test('the Workshop has the Echo stages in the order of the map', () => {
  const { stages } = ECHO_VIEW;
  expect(ECHO_LEVELS.builtIn.map(({ name }) => name)).toEqual(
    stagesInOrder(stages).map((stage) => stages.names[stage - 1]),
  );
});
