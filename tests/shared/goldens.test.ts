// Released rules play their old files for good. If a golden replay fails, the rules have changed:
// undo that, or make the change a new rules version. Never record a released golden again.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { VIEWS } from '../../renderer/games/registry';
import { Line } from '../../shared/engine/history/line';
import { BRICK_KINDS } from '../../shared/games/breakout/brick';
import { POWERS } from '../../shared/games/breakout/power';
import { findGame, GAMES } from '../../shared/games/registry';
import { parseReplay } from '../../shared/replay/parse-replay';
import { simulate } from '../../shared/replay/simulate';
import { coverageOf } from '../recording/coverage';
import { goldenFiles, goldenPath, stagesOf } from '../recording/goldens';

const GOLDENS = goldenFiles().map(({ name, path }) => {
  const replay = parseReplay(readFileSync(path, 'utf8'), name);
  const simulation = simulate(replay);
  const touched = [...coverageOf(simulation.round.line).keys()];
  return { name, game: findGame(replay.definition.id), replay, ...simulation, touched };
});

/** Those of the parts that no golden of these modes touches. */
function untouched(games, parts) {
  const goldens = GOLDENS.filter(({ game }) => games.includes(game));
  return parts.filter((part) => !goldens.some(({ touched }) => touched.includes(part)));
}

test.each(GOLDENS)('$name plays to its checksums and its result', (golden) => {
  const { replay, round, disagreement, warnings } = golden;
  expect({ disagreement, warnings }).toEqual({ disagreement: null, warnings: [] });
  expect(replay).toMatchObject({ frames: round.line.length, score: round.line.status.score });
  expect(replay.main.checks).toHaveLength(Math.ceil(replay.frames / 600));
});

describe.each(GAMES.map((game) => [basename(goldenPath(game)), game]))('%s', (name, game) => {
  test('is there (`npm run record` makes it), with a branch and bookmarks', () => {
    expect(GOLDENS.map((golden) => golden.name)).toContain(name);
    const { round } = GOLDENS.find((golden) => golden.name === name);
    expect(round.line.game).toBe(game);
    expect([round.branches.length, round.bookmarks.length]).not.toContain(0);
    if (game.scored) expect(round.line.status.over).toBe(true);
  });

  test('and its other parts use every action', () => {
    const actions = Object.keys(game.actions).map((action) => `action ${action}`);
    expect(untouched([game], actions)).toEqual([]);
  });

  // Modes that share a voice share the task: Breakout's classic mode has no laser to sound.
  test('and the goldens that share its voice give every sound', () => {
    const { voice } = VIEWS.find((view) => view.game === game);
    const games = VIEWS.filter((view) => view.voice === voice).map((view) => view.game);
    const events = Object.keys(voice).map((type) => `event ${type}`);
    expect(untouched(games, events)).toEqual([]);
  });
});

test("Breakout's goldens meet every kind of brick and catch every power-up", () => {
  const [arcade, custom] = ['arcade', 'custom'].map((mode) =>
    findGame({ game: 'breakout', mode, rules: 1 }),
  );
  const bricks = Object.keys(BRICK_KINDS).map((kind) => `brick ${kind}`);
  const powers = POWERS.map((_, index) => `power ${index}`);
  expect(untouched([arcade], [...bricks.slice(0, 12), ...powers])).toEqual([]);
  expect(untouched([custom], bricks.slice(12))).toEqual([]);
});

// The goldens play only some of the stages. Only a field added to what `state` prints may change a digest.
test.each([
  ['breakout', 'arcade', 40, 'd6ada5fc881ac0e7'],
  ['pod-chase', 'par', 24, 'd2e71ab35e8dec13'],
  ['boxball', 'arcade', 15, '478850339ce9c652'],
])('%s %s lays out its %i stages as it did when released', (name, mode, count, digest) => {
  const game = findGame({ game: name, mode, rules: 1 });
  const starts = stagesOf(game).map((options) =>
    game.describe(Line.begin(game, 1, options).end.state),
  );
  expect(starts).toHaveLength(count);
  expect(createHash('sha256').update(JSON.stringify(starts)).digest('hex').slice(0, 16)).toBe(
    digest,
  );
});
