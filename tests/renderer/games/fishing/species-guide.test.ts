import { expect, test } from 'vitest';
import {
  SPECIES_COLLECTION,
  SPECIES_LEGEND,
} from '../../../../renderer/games/fishing/species-guide';
import { shownText } from '../../../../renderer/games/view-text';
import { REELING } from '../../../players/fishing/wild-angler';
import { fightOut, hold, speciesAt, wild2With } from '../../../shared/games/fishing/staging';

const { items, collected, formatSize } = SPECIES_COLLECTION;

test('the legend names each species with its worth', () => {
  expect(SPECIES_LEGEND.map(({ name }) => name)).toEqual(items.map(({ name }) => name));
  const pike = SPECIES_LEGEND.find(({ name }) => name === 'Pike');
  expect(pike.section).toBe('Midwater');
  expect(shownText(pike.meaning)).toContain('It is worth 160 points. It bites on a minnow.');
});

test('three of the thirteen species are rare, and say how they are found', () => {
  expect(items).toHaveLength(13);
  expect(items.filter(({ rare }) => rare).map(({ hint }) => shownText(hint))).toEqual([
    'Shallows: hold a worm by its shadow.',
    'Deep: hold a worm by its shadow.',
    'Deep: hold a minnow by its shadow.',
  ]);
});

test('a fish is collected when it is landed: one a tenth larger each way weighs 1.331 times the usual', () => {
  const pike = speciesAt('pike', 400, 400, { length: 143, height: 55 });
  const hooked = wild2With(pike).play(hold(1, 400, 100));
  const found = ({ end }) => end.events.map((event) => collected(event, end.state));
  expect(found(hooked)).toEqual([null]);
  expect(found(fightOut(hooked, REELING.reads))).toEqual([{ id: 'pike', size: 7321 }]);
  expect([999, 7321].map(formatSize)).toEqual(['999 g', '7.32 kg']);
});
