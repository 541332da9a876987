import { describe, expect, test } from 'vitest';
import { ECHO } from '../../../../../shared/games/breakout/echo/mode';
import { ECHO_STAGES } from '../../../../../shared/games/breakout/echo/stages';
import { Line } from '../../../../../shared/engine/history/line';
import { scriptedInput } from '../../../../../shared/engine/echo/solution';
import { input } from '../../../../players/player';
import { testEchoStages } from '../../echo-stages';
import { wins } from './search';

testEchoStages(ECHO, { frames: 12, units: 18, tries: 4 });

describe.each(ECHO_STAGES.map((each, index) => [index + 1, each.name, each]))(
  'stage %i, %s',
  (number, _name, each) => {
    const par = each.solution.length;

    test('cannot be won by one self, however it moves', () => {
      expect(wins(each, 1).next().value).toBeUndefined();
    });

    // Three selves have too many ways to try here, so a par of four is only the best that is known.
    if (par <= 3) {
      test('needs as many selves as its par', () => {
        expect(wins(each, par - 1).next().value).toBeUndefined();
        expect(wins(each, par).next().value).toHaveLength(par);
      });
    }

    test('is won with the keys alone', () => {
      let line = Line.begin(ECHO, 0, { stage: number });
      while (!line.status.over) {
        const { state } = line.end;
        const { pointer, once } = scriptedInput(state);
        const gap = pointer ? pointer.x - state.selves.at(-1).paddle.centre : 0;
        const held = Math.abs(gap) < 15 ? [] : [gap < 0 ? 'left' : 'right'];
        line = line.play([input({ held, once })]);
      }
      expect(ECHO.describe(line.end.state).stars).toBe(3);
    });
  },
);

test('no win of Sheepdog at par does without herding the first two balls', () => {
  const sheepdog = ECHO_STAGES.find(({ name }) => name === 'Sheepdog');
  const beats = [...wins(sheepdog, 2, 1)].map((win) => win.join(' ').replace(/:\d+/g, ''));
  expect(new Set(beats)).toEqual(new Set(['16 35 16 35']));
});

test('no win of Wet Paint at par does without a bounce off the steel', () => {
  const wetPaint = ECHO_STAGES.find(({ name }) => name === 'Wet Paint');
  const onTheLeft = [...wins(wetPaint, 2)].flat().filter((stands) => stands.includes('16:'));
  expect(new Set(onTheLeft)).toEqual(new Set(['16:4 29:6']));
});
