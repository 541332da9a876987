import { expect, test } from 'vitest';
import { viewOf } from '../../../renderer/games/catalogue';
import { pressAction } from '../../../renderer/input/press-action';
import { inMemory } from '../memory-platform';

/** What is held a moment after each of some short taps, for a player who toggles. */
async function heldAfter(game, mode, taps) {
  const app = inMemory();
  app.settings.change({ holding: 'toggle' });
  app.starter.start(viewOf({ game, mode, rules: 1 }));
  const session = app.host.current;
  session.machine.skipCountdown();
  const held = [];
  for (const action of taps.split(' ')) {
    pressAction(app, session, 'key', action)();
    await app.pass(200);
    const { line } = session.machine.round;
    held.push(line.controlsAt(line.length).held.join());
  }
  return held;
}

test('a direction stays on until it or another is pressed, and a serve stays a tap', async () => {
  const held = await heldAfter('breakout', 'classic', 'press left press right right');
  expect(held).toEqual(['', 'left', 'left', 'right', '']);
});

test('reeling in goes on while the line is moved', async () => {
  const held = await heldAfter('fishing', 'classic', 'press aim-left aim-left press');
  expect(held).toEqual(['press', 'press', 'press', '']);
});

test('in the Studio a drag toggles, and a key is still one step', async () => {
  expect(await heldAfter('shapes', 'studio', 'left press press')).toEqual(['', 'press', '']);
});
