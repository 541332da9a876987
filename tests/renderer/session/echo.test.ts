import { expect, test } from 'vitest';
import { VIEWS } from '../../../renderer/games/registry';
import { actionsIn, markersOf } from '../../../renderer/play/echo/lane-marks';
import { nextStage } from '../../../renderer/session/starting/round-starter';
import { recordedLoops } from '../../../shared/engine/echo/recorded-loop';
import { playFromStart } from '../../../shared/engine/echo/solution';
import { BRANCH_LIMIT } from '../../../shared/engine/history/round';
import { drop } from '../../../shared/games/boxball/echo/stage-kit';
import { PLAIN_POD } from '../../../shared/games/pod-chase/echo/level';
import { inMemory } from '../memory-platform';
import { entriesOf, onDisk } from '../on-disk';

const ECHO_VIEWS = VIEWS.filter(({ game }) => game.loopState && !game.levels);
const POD_CHASE = ECHO_VIEWS.find(({ game }) => game.id.game === 'pod-chase');
const BOXBALL = ECHO_VIEWS.find(({ game }) => game.id.game === 'boxball');
const WIN = 'W W loop E E E E E'.split(' ');

function playing(view = POD_CHASE, stage = 1) {
  const app = inMemory();
  app.settings.change({ muted: true });
  app.starter.start(view, { stage });
  const session = app.host.current;
  return { app, session, echo: session.echo, machine: session.machine };
}

const standing = ({ loops }) => [loops.selves.length, loops.tick];

test('Redo loop goes to the start of this loop, and from there to the one before', async () => {
  const { app, echo, machine } = playing();
  await app.tap('W', 'W', 'loop', 'N', 'E');
  echo.redoLoop();
  expect(standing(echo)).toEqual([2, 0]);
  echo.redoLoop();
  expect(standing(echo)).toEqual([1, 0]);
  await app.tap('S');
  expect([machine.round.line.length, machine.round.branches.length]).toEqual([1, 1]);
});

test('each self has a lane with its moves, from which the round can be redone', async () => {
  const { app, echo, machine } = playing();
  await app.tap('W', 'wait', 'loop', 'N', 'loop', 'E');
  const lanes = recordedLoops(echo.line).map((loop) => actionsIn(machine.game, loop));
  expect(lanes.map((marks) => marks.map(({ tick, action }) => tick + action))).toEqual([
    ['1W', '2wait'],
    ['1N'],
    ['1E'],
  ]);
  echo.redoFrom(1);
  expect([machine.playhead.frame, ...standing(echo)]).toEqual([3, 2, 0]);
});

test('the later selves are kept in one step of Undo', async () => {
  const { app, echo, machine } = playing();
  // The gate is held for two turns, and the second self stops one square short.
  await app.tap('W', 'W', 'E', 'loop', 'E', 'E', 'E', 'E');
  echo.redoFrom(0);
  await app.tap('W', 'W');
  expect(echo.hud.getState()).toMatchObject({ canKeep: false, givenUp: { first: 1 } });
  await app.tap('loop');
  echo.later.keep();
  expect(standing(echo)).toEqual([2, 4]);
  machine.undo();
  expect(standing(echo)).toEqual([2, 0]);
  machine.redo();
  await app.tap('E');
  machine.undo();
  expect(standing(echo)).toEqual([2, 4]);
});

test('the later selves outlast more undos than a round keeps branches', async () => {
  const { app, echo, machine } = playing();
  await app.tap('W', 'loop', 'E', 'E');
  echo.redoFrom(0);
  for (let tries = 0; tries <= BRANCH_LIMIT; tries++) {
    await app.tap('N');
    machine.undo();
  }
  await app.tap('W', 'W', 'loop');
  echo.later.keep();
  expect(standing(echo)).toEqual([2, 2]);
});

test('a self that cannot be kept is named, until the player goes on', async () => {
  const { app, echo } = playing();
  await app.tap('W', 'W', 'loop', 'E', 'E', 'E');
  echo.redoFrom(0);
  await app.tap('W', 'loop');
  echo.later.keep();
  expect(echo.later.snag).toEqual({ self: 1, tick: 3 });
  await app.tap('N');
  expect(echo.later.snag).toBeNull();
});

test('a drop that is moved makes one branch, and a win by it is announced', async () => {
  const { app, session, echo, machine } = playing(BOXBALL);
  const late = playFromStart(echo.line, [drop(230, 5), drop(485, 2.2)]);
  const inputs = Array.from({ length: late.length }, (_, frame) => late.controlsAt(frame + 1));
  machine.recordFrom(0, inputs);
  echo.later.moveDrop(0, 60);
  await app.pass(100);
  expect(machine.round.branches).toHaveLength(1);
  expect(session.stageResult.getState()).toMatchObject({ stars: 3 });
});

test('hurrying in turns waits, to the end of this loop and no further', async () => {
  const { app, echo } = playing();
  const stop = app.commands.hold('hurry');
  await app.pass(5000);
  stop();
  expect(standing(echo)).toEqual([2, 0]);
  expect(echo.loops.echoes[0].poses).toHaveLength(9);
});

test('ending a loop that waiting would win wins it, in one step of Undo', async () => {
  const { app, session, echo, machine } = playing(POD_CHASE, 2);
  const endLoop = async () => {
    app.host.tap('loop');
    await app.pass(100);
  };
  await app.tap('W', 'W', 'W');
  await endLoop();
  expect(standing(echo)).toEqual([2, 0]);
  // The last two pods come to these squares in turn 6.
  await app.tap('E', 'E');
  await endLoop();
  expect(standing(echo)).toEqual([2, 6]);
  expect(session.stageResult.getState()).toMatchObject({ stars: 3 });
  machine.undo();
  expect(standing(echo)).toEqual([2, 2]);
});

test('ending a loop before its first turn does nothing, and a self may still only wait', async () => {
  const { app, echo } = playing();
  app.host.tap('loop');
  await app.pass(100);
  expect(standing(echo)).toEqual([1, 0]);
  app.host.tap('wait');
  app.host.tap('loop');
  await app.pass(1000);
  expect(standing(echo)).toEqual([2, 0]);
});

test('a kept self waits out a win, and does not end its loop', async () => {
  const { app, echo } = playing(POD_CHASE, 2);
  await app.tap('W', 'loop', 'E', 'E', 'loop', 'W');
  echo.redoFrom(0);
  await app.tap('W', 'W', 'W', 'loop');
  echo.later.keep();
  expect([...standing(echo), echo.loops.outcome]).toEqual([2, 6, 'won']);
});

test('a pod is marked in the lane of the self who caught it, and in no later one', async () => {
  const { app, echo } = playing(POD_CHASE, 2);
  await app.tap('W', 'W', 'W', 'loop', 'E', 'E', 'wait');
  expect([0, 1].map((self) => markersOf(echo.line, self))).toEqual([
    [{ tick: 3, kind: 'gain' }],
    [],
  ]);
});

test('a win by one self is not shown again', async () => {
  const app = inMemory();
  const view = VIEWS.find(({ game }) => game.id.mode === 'echo-custom');
  const level = { ...view.game.levels.blank, rows: ['S*'], pods: [PLAIN_POD] };
  app.starter.start(view, {}, [level]);
  await app.tap('E');
  await app.pass(1450);
  const { echo } = app.host.current;
  expect([echo.loops.outcome, echo.encore.getState()]).toEqual(['won', null]);
});

test('a win is remembered, and shown again while the round stays at its end', async () => {
  const { app, session, machine } = playing();
  await app.tap(...WIN);
  expect(Object.values(entriesOf(app, 'stars'))).toEqual([3]);
  const shown = new Set();
  for (let step = 0; step < 50; step++) {
    await app.pass(100);
    const { frame, encore } = session.scene();
    if (encore) shown.add(frame);
    expect(machine.playhead.over).toBe(true);
  }
  expect([...shown]).toEqual(expect.arrayContaining([4, 5, 6, 7, 8]));
  expect(session.echo.encore.getState()).toBe(null);
});

test('an undo ends the showing of a win', async () => {
  const { app, session } = playing();
  await app.tap(...WIN);
  await app.pass(1500);
  expect(session.scene().frame).toBeLessThan(7);
  app.host.withMachine((machine) => machine.undo());
  await app.pass(100);
  expect(session.scene().frame).toBe(7);
});

test.each(ECHO_VIEWS.map((view) => [view.game.title, view]))(
  "%s's solution is an ordinary replay, which wins no stars and leads back to its stage",
  async (_title, view) => {
    const { app, echo } = playing(view, 2);
    app.opener.watchRound(echo.solution());
    await app.pass(60_000);
    expect(app.host.current.echo.loops).toMatchObject({ outcome: 'won', stage: echo.loops.stage });
    expect(entriesOf(app, 'stars')).toEqual({});
    expect(nextStage(app.host.current)).toBeNull();
    app.starter.playNext(app.host.current);
    expect(app.host.current.echo.loops).toMatchObject({ tick: 0, stage: echo.loops.stage });
  },
);

test('hurrying on the clock runs time three times as fast, until it is let go', async () => {
  const { app, machine } = playing(ECHO_VIEWS.find(({ game }) => game.pace === 'clock'));
  const framesInASecond = async () => {
    const before = machine.playhead.frame;
    await app.pass(1000);
    return machine.playhead.frame - before;
  };
  await app.tap('loop');
  const stop = app.commands.hold('hurry');
  expect((await framesInASecond()) / 60).toBeCloseTo(3, 0);
  stop();
  expect((await framesInASecond()) / 60).toBeCloseTo(1, 0);
});

test('a loop ends by itself soon after its last turn, so the next move is the new self’s', async () => {
  const { app, echo } = playing();
  await app.tap(...Array(8).fill('wait'));
  expect(standing(echo)).toEqual([1, 8]);
  await app.pass(3000);
  await app.tap('E');
  expect(standing(echo)).toEqual([2, 1]);
});

test.each([
  ['End loop', (app) => app.tap('loop'), [2, 0]],
  ['an undo', (app) => app.host.withMachine((machine) => machine.undo()), [1, 7]],
  ['another screen', (app) => app.navigation.showScreen('arcade'), [1, 8]],
])('%s just after the last turn comes before that', async (_name, act, expected) => {
  const { app, echo } = playing();
  await app.tap(...Array(8).fill('wait'));
  await act(app);
  await app.pass(3000);
  expect(standing(echo)).toEqual(expected);
});

test('a stage that is left for another goes to Replays with no notice over the lesson', async () => {
  const app = onDisk();
  for (const stage of [1, 2]) {
    app.starter.start(POD_CHASE, { stage });
    await app.tap('W', 'W');
    await app.settle();
  }
  app.autosaves.park();
  expect(app.messages()).toEqual([]);
  expect(await app.library()).toHaveLength(2);
});
