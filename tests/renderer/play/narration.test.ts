import { expect, test } from 'vitest';
import { viewOf } from '../../../renderer/games/catalogue';
import { lookAt } from '../../../renderer/input/looking';
import { Narration } from '../../../renderer/play/narration';
import { inMemory } from '../memory-platform';

const ARROWS = { N: 'ArrowUp', S: 'ArrowDown', E: 'ArrowRight', W: 'ArrowLeft' };

/** A round of Pod Chase, of which each move and look gives what is said last. */
function byEar(mode, options = {}, levels = undefined) {
  const app = inMemory();
  const view = viewOf({ game: 'pod-chase', mode, rules: 1 });
  app.starter.start(view, options, levels);
  const { machine } = app.host.current;
  const narration = new Narration(view.narrator, machine);
  const ask = (key) =>
    narration.look(lookAt(view, { code: ARROWS[key] ?? key, shiftKey: true }, {}));
  return {
    machine,
    narration,
    look: (keys) => keys.split(' ').map(ask).at(-1),
    async play(moves) {
      let said;
      for (const move of moves.split(' ')) {
        app.host.tap(move);
        await app.pass(2000);
        said = narration.news();
      }
      return said;
    },
  };
}

test('Classic tells where the nearest pods land, as moves from the player', async () => {
  const { narration, play, machine } = byEar('classic', { spawnChance: 0 });
  // From 7, 4. The pods at 12, 2 and 1, 5 land on 11, 3 and 2, 6.
  const start =
    'Pod lands 4 east, 1 south, flying north-west. Pod lands 5 west, 2 north, flying north-east. ' +
    '4 pods left. You are at 7, 4. 50 turns left.';
  expect([narration.opening(), narration.news()]).toEqual([start, null]);
  expect(await play('E E N')).toMatch(/^You caught 1 pod! .* 3 pods left\. You are at 9, 5\./);
  expect(await play('N N N N')).toMatch(/^You bumped into the edge\./);
  machine.seek(0);
  expect(narration.news()).toBe(`You went back. ${start}`);
});

test('looking goes square by square, stops at the edge, and plays no turn', async () => {
  const { look, play, machine } = byEar('classic', { spawnChance: 0 });
  expect(look('E')).toBe('Empty. 8, 4.');
  expect(look('E E')).toBe('A pod lands here in 2 turns. 10, 4.');
  expect(look('E E S S')).toBe('Pod, flying north-west. 12, 2.');
  expect([look('S S S'), look('N')]).toEqual(['The board ends here.', 'Empty. 12, 1.']);
  expect(look('Space').match(/Pod lands/g)).toHaveLength(4);
  expect(machine.round.line.length).toBe(0);
  look('N N');
  await play('W');
  expect(look('W E')).toBe('You. 6, 4.');
});

test('the first Echo stage can be learnt and won from what is said', async () => {
  const { look, play } = byEar('echo', { stage: 1 });
  expect(look('Space')).toMatch(/^Pod: 5 east\. Plate A: 2 west\. Gate A, closed: 3 east\./);
  expect([look('N N'), look('N')]).toEqual(['Wall. 5, 6.', 'The board ends here.']);
  expect(await play('W W')).toBe(
    'Plate A. Gate A, open. Open ways: north, south, east. You are at 3, 4. 6 turns left.',
  );
  expect(await play('W')).toMatch(/^Blocked: Wall\./);
  expect(await play('loop')).toMatch(/^Echo 1 will repeat that loop\. You are back at the start\./);
  expect(look('W W')).toBe('Plate A. Echo 1 comes here in 2 turns. 3, 4.');
  expect(await play('E E')).toMatch(/^Gate A, open\. Echo 1: 4 west\./);
  expect(await play('E E E')).toBe('A pod was caught on your square! 0 pods left.');
});

test('a crate is heard as it is pushed, and when it will go no further', async () => {
  const { sample } = viewOf({ game: 'pod-chase', mode: 'echo-custom', rules: 1 }).game.levels;
  const level = { ...sample, solid: true, rows: ['*So.'], pods: sample.pods.slice(0, 1) };
  const { play } = byEar('echo-custom', {}, [level]);
  expect(await play('E')).toMatch(/^Pushed: Crate, now 1 east\./);
  expect(await play('E')).toMatch(/^Blocked: Crate\./);
});
