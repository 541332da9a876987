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
