import { expect, test } from 'vitest';
import { changedOptions, resolveOptions } from '../../../shared/engine/options';
import { Refusal } from '../../../shared/refusal';

const SPECS = {
  turns: { label: 'Turns', kind: 'whole', min: 1, max: 99, default: 50 },
  chance: { label: 'Chance', kind: 'decimal', min: 0, max: 1, default: 0.1 },
};

test('defaults are filled in, and both ends of a range are allowed', () => {
  expect(resolveOptions(SPECS)).toEqual({ turns: 50, chance: 0.1 });
  expect(resolveOptions(SPECS, { turns: 99, chance: 0 })).toEqual({ turns: 99, chance: 0 });
});

test.each([
  [SPECS, { turns: 0 }, 'The option turns must be a whole number from 1 to 99, not 0.'],
  [SPECS, { turns: 1.5 }, 'The option turns must be a whole number from 1 to 99, not 1.5.'],
  [SPECS, { chance: 1.01 }, 'The option chance must be a number from 0 to 1, not 1.01.'],
  [SPECS, { chance: NaN }, 'The option chance must be a number from 0 to 1, not NaN.'],
  [SPECS, { toString: 1 }, '"toString" is not an option of this mode (expected turns or chance).'],
  [{}, { turns: 1 }, '"turns" is not an option of this mode (it has none).'],
])('refusal %#', (specs, chosen, message) => {
  expect(() => resolveOptions(specs, chosen)).toThrow(new Refusal(message));
});

test('naming a default is no change', () => {
  expect(changedOptions(SPECS, { turns: 50, chance: 0 })).toEqual({ chance: 0 });
});
