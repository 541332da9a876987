import { expect, test } from 'vitest';
import { VIEWS } from '../../../renderer/games/registry';
import { verdictOf } from '../../../renderer/games/verdict';
import { Line } from '../../../shared/engine/history/line';

// A round that reaches the frame limit is over though its rules would go on, as they would at frame 0.
test.each(VIEWS.map((view) => [view.game.title, view.modeTitle, view]))(
  '%s %s claims no ending of its own for a round that the frame limit stopped',
  (_game, _mode, view) => {
    expect(verdictOf(view, Line.begin(view.game, 1))).toBe(
      'This round is as long as a round can be',
    );
  },
);

test('a round that its rules ended has the verdict of its game', () => {
  const view = VIEWS.find(({ game }) => game.id.game === 'fishing');
  const { end } = Line.begin(view.game, 1);
  const emptied = { game: view.game, end: { ...end, state: { ...end.state, landed: 10 } } };
  expect(verdictOf(view, emptied)).toBe('The pond is empty');
});
