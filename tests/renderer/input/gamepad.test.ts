import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { GAME_ENTRIES, viewOf } from '../../../renderer/games/catalogue';
import { actionBindables } from '../../../renderer/input/bindings';
import { padActionName, padCommandName } from '../../../renderer/input/gamepad-bindings';
import { GamepadHandler } from '../../../renderer/input/gamepad-handler';
import { GamepadWatcher, SEARCH_MILLISECONDS } from '../../../renderer/input/gamepad-watcher';
import { nearestTowards } from '../../../renderer/input/nearest';
import { inMemory } from '../memory-platform';

const BUTTONS = { A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, LT: 6, RT: 7, Start: 9, up: 12, right: 15 };

function padWith(names = [], axes = []) {
  const down = names.map((name) => BUTTONS[name]);
  const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) }));
  return { mapping: 'standard', buttons, axes };
}

function playing(game, mode) {
  const app = inMemory();
  vi.stubGlobal('document', { querySelector: () => null });
  vi.stubGlobal('window', new EventTarget());
  onTestFinished(() => vi.unstubAllGlobals());
  const menus = { haveFocus: false, press: vi.fn(() => ({})) };
  const handler = new GamepadHandler(app, menus);
  app.starter.start(viewOf({ game, mode, rules: 1 }));
  const session = app.host.current;
  async function hold(pad, milliseconds) {
    for (let passed = 0; passed < milliseconds; passed += 8) {
      handler.poll([pad], Date.now());
      await app.pass(8);
    }
    handler.poll([padWith()], Date.now());
    await app.pass(20);
  }
  const tap = async (...names) => {
    for (const name of names) await hold(padWith([name]), 20);
  };
  const { machine, echo } = session;
  const inputs = () =>
    Array.from({ length: machine.round.line.length }, (_, i) =>
      machine.round.line.controlsAt(i + 1),
    );
  return { app, menus, machine, echo, hold, tap, inputs };
}

test.each(GAME_ENTRIES.flatMap(({ allModes }) => allModes).map((view) => [view.game.id, view]))(
  'every action of %o has a control of its own, or a button on screen',
  (_id, view) => {
    const actions = Object.keys(view.keys);
    const onScreen = (view.buttons ?? []).map(({ action }) => action);
    expect(actions.filter((a) => !padActionName(view, a, {}) && !onScreen.includes(a))).toEqual([]);
    const names = actions.flatMap((action) => padActionName(view, action, {}) ?? []);
    expect(new Set(names).size).toBe(names.length);
  },
);

test('the keys of a mode that has no card can be rebound too', () => {
  const breakout = GAME_ENTRIES.find(({ game }) => game === 'breakout');
  expect(actionBindables(breakout, {}).map(({ id }) => id)).toContain('breakout/move-on');
});

describe('in a round', () => {
  test('Y ends a loop, RB hurries, and X redoes', async () => {
    const { app, echo, hold, tap } = playing('pod-chase', 'echo');
    await tap('up', 'Y');
    await app.pass(3000);
    expect([echo.loops.echoes.length, echo.loops.tick]).toEqual([1, 0]);
    await hold(padWith(['RB']), 600);
    expect([echo.loops.tick > 0, echo.hurrying]).toEqual([true, false]);
    await tap('X');
    expect([echo.loops.echoes.length, echo.loops.tick]).toEqual([1, 0]);
  });

  test('a held direction is one turn of Pod Chase, and moves go on after an undo', async () => {
    const { hold, tap, inputs, menus } = playing('pod-chase', 'classic');
    await hold(padWith([], [-0.9, 0.6]), 1000);
    await tap('up', 'B', 'right');
    expect(inputs().map(({ once }) => once)).toEqual(['W', 'E']);
    expect(menus.press).not.toHaveBeenCalled();
  });

  test('a button can be given another job, and is then named for it', async () => {
    const { app, tap, inputs } = playing('pod-chase', 'classic');
    const padJobs = { LB: 'pad-left', B: 'pad-up', RT: 'B' };
    app.settings.change({ padJobs });
    await tap('LB', 'B', 'B', 'RT', 'right');
    expect(inputs().map(({ once }) => once)).toEqual(['W', 'N', 'E']);
    expect(padCommandName(app.host.current.view, 'undo', padJobs)).toBe('RT');
  });

  test.each([
    [0, 1],
    [0.5, 2],
    [1, 3],
  ])('at a sensitivity of %d, %i of three pushes move', async (stickSensitivity, moves) => {
    const { app, hold, inputs } = playing('pod-chase', 'classic');
    app.settings.change({ stickSensitivity });
    for (const push of [0.3, 0.6, 0.9]) await hold(padWith([], [push, 0]), 50);
    expect(inputs()).toHaveLength(moves);
  });

  test('in the Studio the left stick carries the pointer, for as long as it is held', async () => {
    const { hold, inputs, machine } = playing('shapes', 'studio');
    await hold(padWith([], [1, 0]), 1000);
    expect(inputs().at(-1).pointer.x).toBeGreaterThan(machine.game.field.width / 2 + 50);
  });

  test('paused on the clock, the D-pad goes to the buttons, and A goes on', async () => {
    const { machine, tap, menus } = playing('fishing', 'classic');
    await tap('up', 'Start', 'right');
    expect([menus.press.mock.calls, machine.transport.speed]).toEqual([[['pad-right']], 0]);
    await tap('A');
    expect(machine.transport.speed).toBe(1);
  });
});

describe('looking for a gamepad', () => {
  function watching({ catchesUp = true } = {}) {
    const app = inMemory();
    const source = {
      catchesUp,
      pads: [],
      openFor: 0,
      open() {
        const since = Date.now();
        return () => (source.openFor += Date.now() - since);
      },
      read: () => source.pads,
      hasFocus: () => true,
    };
    const handler = { poll: vi.fn() };
    const watcher = new GamepadWatcher(source, app.notifier, handler);
    watcher.wake();
    return { app, source, handler, watcher };
  }

  test('with none it only glances, and at rest nothing runs until the player is back', async () => {
    const { app, source, handler, watcher } = watching();
    await app.pass(SEARCH_MILLISECONDS + 1000);
    expect(source.openFor).toBeLessThan(SEARCH_MILLISECONDS / 25);
    expect(vi.getTimerCount()).toBe(0);
    source.pads = [padWith()];
    watcher.wake();
    await app.pass(1000);
    expect(handler.poll.mock.lastCall[0]).toHaveLength(1);
  });

  test('where a glance would miss a press, it listens without a break until it is at rest', async () => {
    const { app, source } = watching({ catchesUp: false });
    await app.pass(SEARCH_MILLISECONDS - 1000);
    expect(source.openFor, 'it has not been closed').toBe(0);
    await app.pass(3000);
    expect(source.openFor).toBeGreaterThanOrEqual(SEARCH_MILLISECONDS);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('it does not glance while the keys or the mouse are in use', async () => {
    const { app, source, watcher } = watching();
    for (let press = 0; press < 10; press++) await app.pass(400).then(() => watcher.wake());
    expect(source.openFor).toBe(0);
    await app.pass(1000);
    expect(source.openFor).toBeGreaterThan(0);
  });

  test('one that went to sleep lets go of its buttons, and is found again much later', async () => {
    const { app, source, handler } = watching();
    source.pads = [null, padWith(['A'])];
    await app.pass(1000);
    source.pads = [];
    await app.pass(2 * SEARCH_MILLISECONDS);
    expect(handler.poll.mock.lastCall[0]).toEqual([]);
    source.pads = [padWith()];
    await app.pass(1000);
    expect(handler.poll.mock.lastCall[0]).toHaveLength(1);
  });
});

test('a push goes to the nearest box in line, and nowhere if none lies that way', () => {
  const box = (x, y) => ({ x, y, width: 40, height: 20 });
  const boxes = [box(45, 40), box(100, 0), box(200, 0), box(0, 40)];
  const ways = ['right', 'down', 'left', 'up'];
  expect(ways.map((way) => nearestTowards(way, box(0, 0), boxes))).toEqual([1, 3, -1, -1]);
});
