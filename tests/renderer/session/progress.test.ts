import { describe, expect, test } from 'vitest';
import { viewOf } from '../../../renderer/games/catalogue';
import { medalsOf, medalsWon } from '../../../renderer/games/medals';
import { VIEWS } from '../../../renderer/games/registry';
import { storyOf } from '../../../renderer/session/results/round-story';
import { isNewBest, scoreCelebration } from '../../../renderer/session/results/shown-results';
import { Session } from '../../../renderer/session/session';
import { nextStage } from '../../../renderer/session/starting/round-starter';
import { Line } from '../../../shared/engine/history/line';
import { ARCADE as BOXBALL } from '../../../shared/games/boxball/arcade';
import { ARCADE as BREAKOUT } from '../../../shared/games/breakout/modes';
import { wild2 } from '../../../shared/games/fishing/wild';
import { classic } from '../../../shared/games/pod-chase/classic';
import { par } from '../../../shared/games/pod-chase/par';
import { solve } from '../../../shared/games/pod-chase/solver';
import { subjectKey } from '../../../shared/store/ledger/entry';
import { roundBefore } from '../../players/cut-round';
import { input } from '../../players/player';
import { entriesOf, onDisk } from '../on-disk';

/** Goes on with a round for a moment, as Continue does. */
async function playOn(app, round, held?) {
  app.host.enter(new Session(round, 'continued', app.settings));
  app.host.withMachine((machine) => machine.skipCountdown());
  await app.pass(20);
  if (held) app.host.withMachine((machine) => machine.input.press('test', held));
  await app.pass(300);
  await app.settle();
  return app.host.current;
}

const recordScores = async (app) =>
  (await app.library()).flatMap(({ use, score }) => (use === 'records' ? score : []));

describe('one level of a longer mode', () => {
  const view = viewOf(BREAKOUT.id);
  const nearlyCleared = (seed) => roundBefore(BREAKOUT, 'clear', { seed });

  test('ends when it is cleared, and its best round is the next ghost', async () => {
    const [one, other] = [await nearlyCleared(1), await nearlyCleared(2)];
    const [worse, better] = [one, other].sort((a, b) => a.line.status.score - b.line.status.score);
    const app = onDisk();
    const session = await playOn(app, { ...better, purpose: 'stage' });
    const { score } = app.round().line.status;
    expect(session.hud.getState().over).toBe(true);
    expect(view.stages.progress(session.scene().state).stage, 'the level drawn').toBe(1);
    expect(session.scene().state.score, 'it is drawn after its last brick broke').toBe(score);
    expect(session.hud.getState().readouts[0]).toEqual({ label: 'Level', value: '1/40' });
    expect(entriesOf(app, 'stars')).toEqual({ 'breakout/arcade#1': 3, 'breakout/arcade#2': 0 });

    await playOn(app, { ...worse, purpose: 'stage' });
    expect(app.host.current.stageResult.getState().before).toEqual({ stars: 3, figure: score });
    expect(entriesOf(app, 'bests')).toEqual({ 'breakout/arcade#1': score });
    expect(await recordScores(app)).toEqual([score]);
    expect(await app.storage.autosaves.unfinished('first')).toEqual([]);

    app.starter.playNext(app.host.current);
    await app.settle();
    expect(app.round()).toMatchObject({
      ghost: null,
      line: { definition: { options: { level: 2 } } },
    });
    expect(app.messages()).toEqual([]);

    const restarted = onDisk(app.home);
    const starting = restarted.starter.startStage(view, 1);
    await restarted.pass(5000);
    await starting;
    expect(restarted.round().ghost.line.status.score).toBe(score);
    expect(restarted.round().line.definition).toEqual(better.line.definition);
    expect(restarted.host.current.singleStage).toBe(true);
  });

  test('still leads on to the next after the player has changed their name', async () => {
    const round = await nearlyCleared(1);
    const app = onDisk();
    const ghost = { id: null, player: 'Player', line: round.line };
    app.settings.change({ name: 'Zoë' });
    expect(nextStage(await playOn(app, { ...round, purpose: 'stage', ghost }))).toBe(2);
    expect(nextStage(await playOn(app, { ...round, purpose: 'stage-race', ghost }))).toBeNull();
  });

  test('wins its stars in a ranked run too, which plays on', async () => {
    const round = await roundBefore(BOXBALL, 'stage', { frames: 1500 });
    const app = onDisk();
    const session = await playOn(app, round);
    expect(session.ended).toBe(false);
    expect(app.round().line.length).toBeGreaterThan(round.line.length + 10);
    expect(entriesOf(app, 'stars')).toEqual({ 'boxball/arcade#1': 3, 'boxball/arcade#2': 0 });
    expect(entriesOf(app, 'bests')).toEqual({ 'boxball/arcade#1': round.line.status.score });
  });

  test('wins nothing in a round that was taken over', async () => {
    const round = await roundBefore(BOXBALL, 'stage', { frames: 1500 });
    const app = onDisk();
    await playOn(app, { ...round, owner: null });
    expect(app.round().line.end.state.stage.number).toBe(2);
    expect([entriesOf(app, 'stars'), entriesOf(app, 'bests')]).toEqual([{}, {}]);
    expect(app.platform.sent('records:keep')).toEqual([]);
  });

  test.each([
    [{ level: 4, lives: 2 }, 3],
    [{ level: 4, lives: 3 }, 3],
    [{ level: 4, lives: 1 }, 2],
    [{ level: 3, lives: 0 }, 0],
    [{ level: 3, lives: 2, won: true }, 3],
  ])('of Breakout, from level 3 with two lives to %o, is worth %i stars', (end, stars) => {
    expect(view.stages.starsBetween({ level: 3, lives: 2 }, end)).toBe(stars);
  });
});

test('the best on a puzzle is its fewest turns', async () => {
  const app = onDisk();
  await app.starter.startStage(viewOf(par.id), 1);
  const moves = solve(app.round().line.end.state);
  await app.tap(...moves);
  expect(app.ledger.current.best(par.id, 1)).toBe(-moves.length);
});

test('a record catch is logged with a replay that ends on it, in place of a smaller one', async () => {
  const round = await roundBefore(wild2, 'land', { frames: 1500 });
  const app = onDisk();
  const { collection } = viewOf(wild2.id);
  const session = await playOn(app, round, 'press');
  const { id, size } = collection.collected({ type: 'land' }, app.round().line.end.state);
  expect(entriesOf(app, 'bests')).toEqual({ [`fishing/wild/2#${id}`]: size });
  expect(session.newRecords.getState()).toEqual([id]);

  const file = await app.records.fileOf(wild2.id, id);
  expect((await app.storage.replays.read(file.token)).score).toBe(app.round().line.status.score);

  expect((await playOn(app, round, 'press')).newRecords.getState()).toEqual([]);
  app.records.keep(app.round(), {
    subject: subjectKey(wild2.id, id),
    best: size + 1,
    line: round.line,
  });
  expect(await recordScores(app)).toEqual([round.line.status.score]);
  expect((await app.library()).map((entry) => entry.file)).not.toContainEqual(file);

  app.settings.household.setState({ playing: 'second' });
  expect(await app.records.fileOf(wild2.id, id)).toBeNull();
  await app.storage.forget('first', 'Player');
  expect(await app.library()).toEqual([]);
});

describe('medals', () => {
  test('a mode without boards has none, though its view is made from one that has', () => {
    const withMedals = VIEWS.filter((view) => medalsOf(view).length > 0);
    expect(withMedals.filter(({ game }) => !game.scored)).toEqual([]);
    expect(withMedals.map(({ game }) => game)).toContain(BOXBALL);
  });

  test('bronze and silver are 30% and 60% of gold, to two figures', () => {
    const view = viewOf(classic.id);
    expect(medalsOf(view).map(({ score }) => score)).toEqual([250, 500, 830]);
    expect([249, 250, 829, 830].map((score) => medalsWon(view, score).length)).toEqual([
      0, 1, 2, 3,
    ]);
  });

  test.each([
    [{ score: 30, rank: 1, total: 1 }, false, 0],
    [{ score: 30, rank: 1, total: 2 }, true, 0],
    [{ score: 900, rank: 1, total: 1 }, false, 3],
    [{ score: 900, rank: 2, total: 2 }, false, 0],
  ])('%o is a new best: %s, with applause %i', ({ total, ...row }, best, applause) => {
    const result = { line: { game: classic }, placing: { entered: true, row, board: { total } } };
    expect([isNewBest(result), scoreCelebration(result)]).toEqual([best, applause]);
  });
});

test('a story counts events, and finds the four turns that won the most', async () => {
  const POINTS = [5, 0, 0, 0, 0, 0, 3, 0, 4, 0];
  const game = {
    ...classic,
    setup: () => ({ turn: 0, score: 0 }),
    step: ({ turn, score }) => ({
      state: { turn: turn + 1, score: score + POINTS[turn] },
      events: POINTS[turn] ? [{ type: 'catch', x: 0, y: 0, value: POINTS[turn] }] : [],
    }),
    status: ({ score }) => ({ score, over: false }),
  };
  const line = Line.begin(game, 1).play(POINTS.map(() => input({ once: 'N' })));
  const figures = (events) => [events.count('catch', 'spawn'), events.highest('catch')];
  expect(await storyOf({ figures }, line, new AbortController().signal)).toEqual({
    figures: [3, 5],
    bestMoment: { from: 5, points: 7 },
  });
});
