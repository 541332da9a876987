import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { likenessOf } from '../../../../../build/echo/likeness';
import { faultsOf, needs, STAGE_CLAIMS } from '../../../../../build/echo/proof';
import { CHAPTERS } from '../../../../../shared/games/pod-chase/echo/chapters';
import { echo } from '../../../../../shared/games/pod-chase/echo/rules';
import { ECHO_STAGES } from '../../../../../shared/games/pod-chase/echo/stages';
import { GAMES } from '../../../../../shared/games/registry';
import { testEchoStages } from '../../echo-stages';
import { levelWith } from './drive';

testEchoStages(echo);

test('each stage is in one chapter', () => {
  const numbers = CHAPTERS.flatMap(({ stages }) => stages).sort((a, b) => a - b);
  expect(numbers).toEqual(ECHO_STAGES.map((_, index) => index + 1));
});

test('no two echo stages of any game have one name', () => {
  const names = GAMES.flatMap(({ loopRules }) => loopRules?.stages ?? []).map(({ name }) => name);
  expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([]);
});

test.each(STAGE_CLAIMS.map((claim) => [claim.title, claim]))(
  '%s has a true par, and needs the rule of its chapter',
  (_, claim) => expect(faultsOf(claim)).toEqual([]),
);

test('the proof finds a par that is too high, and a rule that is not needed', () => {
  const level = levelWith({ map: ['o.S.*'], solid: true });
  expect(faultsOf({ level, par: 2, rules: ['crates'] })).toEqual([
    'Fewer selves are not ruled out.',
    'It may not need crates.',
  ]);
});

test('the campaign is solid early, and deep', () => {
  const solid = STAGE_CLAIMS.filter(({ level }) => level.solid);
  const firstTen = CHAPTERS.flatMap(({ stages }) => stages).slice(0, 10);
  expect(firstTen.some((number) => ECHO_STAGES[number - 1].solid)).toBe(true);
  expect(solid.length).toBeGreaterThanOrEqual(40);
  expect(solid.filter(({ par }) => par >= 3).length).toBeGreaterThanOrEqual(25);
  const changed = solid.filter(({ level, par }) => needs(level, par, 'changed-past'));
  expect(changed.length).toBeGreaterThanOrEqual(20);
  expect(new Set(solid.map(({ level }) => likenessOf(level.rows))).size).toBe(solid.length);
});

// Replays name a stage by its number, so a digest never changes. Later stages get a row of their own.
test.each([
  [1, 20, '48ee3023ebc346de'],
  [21, 64, '15e040b76d4f737d'],
])('stages %i to %i play as they did when released', (first, last, digest) => {
  const layouts = STAGE_CLAIMS.slice(first - 1, last).map(({ level }) => {
    const { turns, solid, nets, par, rows, pods } = level;
    return [
      turns,
      solid,
      nets,
      par,
      rows,
      pods.map(({ kind, direction, order }) => [kind, direction, order]),
    ];
  });
  expect(createHash('sha256').update(JSON.stringify(layouts)).digest('hex').slice(0, 16)).toBe(
    digest,
  );
});
