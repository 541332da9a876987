import { expect, test } from 'vitest';
import { echoCustom } from '../../../../../shared/games/pod-chase/echo/custom';
import { squaresOf, withSign } from '../../../../../shared/games/pod-chase/echo/level';

import { checkLevel } from '../../../../../shared/levels/check-level';
import { parsePack } from '../../../../../shared/levels/parse-pack';
import { open, refusalOf } from '../../../replay/files';
import { after, levelWith, lineOf } from './drive';

const KIND = 'pod-chase-echo-custom';
const replay = (attributes, inside) =>
  `<replay format="2" game="pod-chase" mode="echo-custom" rules="1" seed="0">
<level name="A" ${attributes}>${inside}</level><inputs/></replay>`;

test('a <pod> describes a pod of the rows, in reading order', () => {
  const inside = '<row> S*+* </row><pod/><pod kind="Numbered" order="2" direction="ne"/>';
  expect(open(replay('turns="3" solid="TRUE"', inside)).definition.content[0]).toMatchObject({
    solid: true,
    par: null,
    pods: [{ kind: 'plain' }, { kind: 'numbered', order: 2, direction: 'NE' }, { kind: 'plain' }],
  });
});

test.each([
  ['', '<row>S*</row>', '<level> lacks the attribute "turns".'],
  ['turns="17"', '<row>S*</row>', '"turns" must be a whole number from 1 to 16, not "17".'],
  ['turns="5" solid="very"', '<row>S*</row>', '"solid" must be true or false, not "very".'],
  ['turns="5"', '', 'There is no <row>.'],
  ['turns="5"', '<row>S*q</row>', 'Row 1 has the unknown sign "q"'],
  ['turns="5"', '<row>S*</row><row>.</row>', 'Row 2 is 1 long, and row 1 is 2 long.'],
  ['turns="5"', `<row>S*${'.'.repeat(14)}</row>`, 'Row 1 has 16 squares, and must have 1 to 15.'],
  ['turns="5"', '<row>.</row>'.repeat(10), 'There are more <row> elements than the limit of 9.'],
  [
    'turns="5"',
    '<row>S*</row><pod/><pod/>',
    'There are more <pod> elements than pods in the rows.',
  ],
  ['turns="5"', '<row>.*</row>', 'There is no start (S).'],
  ['turns="5"', '<row>SS*</row>', 'There is more than one start (S).'],
  ['turns="5"', '<row>So*</row>', 'Only a solid level can have crates or stones.'],
])('a bad level is refused with its cause: %s %s', (attributes, inside, cause) => {
  expect(refusalOf(replay(attributes, inside))).toContain(`line 2: Level 1, "A": ${cause}`);
});

test('likely slips are warned of', () => {
  const level = levelWith({ map: ['SaB*'], pods: [{ kind: 'twin' }] });
  expect(checkLevel(KIND, level).map(({ message }) => message)).toEqual([
    'A gate or a shutter has no plate.',
    'A plate has no gate or shutter.',
    'A twin pod has no twin.',
  ]);
});

test('only a pack in format 2 names its mode', () => {
  const kindOf = (format) =>
    parsePack(`<pack format="${format}" game="pod-chase" mode="echo-custom"/>`, 'a').pack.kind;
  expect([kindOf(1), kindOf(2)]).toEqual(['pod-chase', KIND]);
});

test('with no par, any win earns three stars', () => {
  expect(after({ map: ['S*'] }, 'loop loop loop E')).toMatchObject({ par: null, stars: 3 });
  expect(after({ map: ['S*'], solution: ['E'] }, 'loop E')).toMatchObject({ par: 1, stars: 2 });
});

test('levels are played in a row', () => {
  const levels = [levelWith({ map: ['S*'] }), levelWith({ map: ['*S'] })];
  const shown = (tokens) => {
    const { status, end } = lineOf(levels, tokens);
    return { ...status, ...echoCustom.describe(end.state) };
  };
  expect(shown('E')).toMatchObject({ stage: 1, won: true, over: false });
  expect(shown('E N')).toMatchObject({ stage: 2, tick: 0, won: false });
  expect(shown('E N W')).toMatchObject({ stage: 2, won: true, over: true });
});

test('changing a square keeps the traits of the other pods', () => {
  const level = levelWith({ map: ['S*', '.*'], pods: [{ kind: 'shy' }, { kind: 'heavy' }] });
  const cleared = withSign(level, squaresOf(level)[1], 'o');
  expect(cleared).toMatchObject({ rows: ['So', '.*'], pods: [{ kind: 'heavy' }] });
});
