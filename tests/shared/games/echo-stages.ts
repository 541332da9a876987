// What every echo mode's stages must be. Each game adds its own proof that one self is too few.
import { describe, expect, test } from 'vitest';
import { Dice } from '../../../shared/engine/dice';
import { MOST_SELVES, MOST_TICKS } from '../../../shared/engine/echo/loop-rules';
import { playScripts } from '../../../shared/engine/echo/solution';

/** A script played some frames late and some units wide. */
export function shifted(script, frames, units) {
  return script.map((cue) => ({
    ...cue,
    at: Math.max(1, cue.at + frames),
    ...(cue.pointer && { pointer: { x: cue.pointer.x + units, y: cue.pointer.y } }),
  }));
}

/** How a round of a stage ends when it is played from some scripts, as `state` prints it. */
export function outcomeOf(game, stage, scripts) {
  return game.describe(playScripts(game, stage, scripts).end.state);
}

/** Ways for each self to be off: all early or late and wide alike, then each by its own luck. */
export function slips(selves, { frames, units, tries = 12 }) {
  const dice = new Dice(selves);
  const each = (slip) => Array.from({ length: selves }, slip);
  return [
    ...[-frames, frames].flatMap((late) => [-units, units].map((wide) => each(() => [late, wide]))),
    ...Array.from({ length: tries }, () =>
      each(() => [dice.whole(-frames, frames), dice.whole(-units, units)]),
    ),
  ];
}

/** Tests a mode's stages. On the clock, `margin` is how far off a solution may be played. */
export function testEchoStages(game, margin = { frames: 4, units: 4 }) {
  const { stages } = game.loopRules;

  test('the stages have names and hints of their own, and the first has a lesson', () => {
    expect(new Set(stages.map(({ name }) => name)).size).toBe(stages.length);
    expect(new Set(stages.map(({ hint }) => hint)).size).toBe(stages.length);
    expect(stages[0].lesson).toMatch(/\w/);
  });

  describe.each(stages.map((stage, index) => [index + 1, stage.name, stage]))(
    'stage %i, %s',
    (number, _name, { solution, ticks }) => {
      test('is short, and its solution wins three stars with every one of its selves', () => {
        expect(ticks).toBeLessThanOrEqual(MOST_TICKS[game.pace]);
        expect(solution.length).toSatisfy((par) => par >= 2 && par <= MOST_SELVES);
        expect(outcomeOf(game, number)).toMatchObject({ loop: solution.length, stars: 3 });
      });

      if (game.pace !== 'clock') return;
      test('leaves a human margin', () => {
        const failing = slips(solution.length, margin).filter((slip) => {
          const scripts = solution.map((script, self) => shifted(script, ...slip[self]));
          return outcomeOf(game, number, scripts).stars < 3;
        });
        expect(failing, '[frames, units] for each self').toEqual([]);
      });
    },
  );
}
