// What every mode must do for the time machine to work. A new mode inherits all of it.
import { deepStrictEqual } from 'node:assert';
import { describe, expect, test } from 'vitest';
import { Dice } from '../../../shared/engine/dice';
import { isTurnBased, modeKey } from '../../../shared/engine/game';
import { Line } from '../../../shared/engine/history/line';
import { Playhead } from '../../../shared/engine/playback/playhead';
import { findGame, GAMES } from '../../../shared/games/registry';
import { competentPlayer } from '../../players/competent';
import { masher, playRound } from '../../players/player';
import { tap } from '../engine/toys';
import { reopen, save, Sitting } from './sitting';
import { inputsOf, straightThrough } from './straight-through';

const SEEDS = Array.from({ length: Number(process.env.CONFORMANCE_SEEDS ?? 3) }, (_, n) => n + 1);
const DEEDS = 40;

const MODES = GAMES.map((game) => [`${modeKey(game.id)}, rules ${game.id.rules}`, game]);

function deepFreeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** A scene as plain data. */
function sceneOf(playhead, blend) {
  const scene = playhead.scene(blend);
  return { ...scene, past: [2, 45, 90].map(scene.past) };
}

/** A round as plain data. */
function historyOf({ line, branches, ...facts }) {
  const course = (each) => [inputsOf(each), each.end, [...each.markers]];
  return [facts, line.definition, course(line), branches.map(({ at, line }) => [at, course(line)])];
}

async function sat(game, seed) {
  const sitting = await Sitting.begin(game, seed);
  for (let deed = 0; deed < DEEDS; deed++) sitting.act();
  return sitting;
}

describe.each(MODES)('%s', (_name, game) => {
  test('is declared as the engine and the file format need', () => {
    const names = Object.keys(game.actions);
    expect(findGame(game.id)).toBe(game);
    expect(names.filter((name) => !/^[a-z][a-z-]*$/i.test(name))).toEqual([]);
    expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(names.length);
    expect(names.filter((name) => game.actions[name] === 'held').length).toBeLessThanOrEqual(16);
    for (const end of ['min', 'max']) {
      const options = Object.entries(game.options).map(([name, spec]) => [name, spec[end]]);
      expect(Line.begin(game, 0xffffffff, Object.fromEntries(options)).status.over).toBe(false);
    }
  });

  test.each(SEEDS)('any use of the time machine equals straight play (seed %i)', async (seed) => {
    const sitting = await Sitting.begin(game, seed);
    let [played, steps] = [null, []];
    for (let count = 0; count < DEEDS; count++) {
      const deed = sitting.act();
      const { playhead, round } = sitting.machine;
      if (played !== sitting.main) steps = straightThrough(game, seed, (played = sitting.main));
      const lengths = [round, ...round.branches].map(({ line }) => line.length);
      expect(lengths, deed).toEqual([played, ...sitting.branches].map(({ length }) => length));
      deepStrictEqual(playhead.step, steps[playhead.frame]);
      deepStrictEqual(round.line.end, steps.at(-1));
    }
    sitting.machine.round.branches.forEach(({ line }, index) => {
      deepStrictEqual(line.end, straightThrough(game, seed, sitting.branches[index]).at(-1));
    });
  });

  test('save then open changes nothing', async () => {
    const { round } = (await sat(game, 11)).machine;
    const file = save(round);
    const opened = reopen(file);
    expect(round.branches).not.toEqual([]);
    expect(opened).toMatchObject({ disagreement: null, warnings: [] });
    deepStrictEqual(historyOf(opened.round), historyOf(round));
    expect(save(opened.round)).toBe(file);
  });

  test('a deep-frozen state survives step, and what it reports is plain', async () => {
    for (const player of [await competentPlayer(game), masher]) {
      const line = playRound(game, 12, player, { frames: game.pace === 'clock' ? 2400 : 300 });
      const steps = straightThrough(game, 12, inputsOf(line), deepFreeze);
      deepStrictEqual(steps.at(-1), line.end);
      for (const { state } of steps.filter((_, frame) => frame % 20 === 0)) {
        expect(game.status(state).score).toSatisfy(Number.isSafeInteger);
        expect(game.fingerprint(state).filter((number) => !Number.isFinite(number))).toEqual([]);
        JSON.stringify(game.describe(state), (field, value) => {
          if (value === undefined || Number.isNaN(value)) expect.fail(`${field} is ${value}.`);
          return value;
        });
      }
    }
  });

  test('luck is never rerolled', async () => {
    const sitting = await Sitting.begin(game, 13);
    const fork = Math.floor(sitting.main.length / 2);
    function attempt(seed) {
      const dice = new Dice(seed);
      sitting.machine.seek(fork);
      sitting.machine.input.releaseAll();
      for (let burst = 0; burst < 6; burst++) sitting.play(dice);
      return sitting.machine.round.line.end;
    }
    const first = attempt(1);
    attempt(2);
    deepStrictEqual(attempt(1), first);
    sitting.saveAndOpen();
    deepStrictEqual(attempt(1), first);
  });

  test('no key comes back held', async () => {
    const held = Object.keys(game.actions).filter((name) => game.actions[name] === 'held');
    const once = Object.keys(game.actions).find((name) => game.actions[name] === 'once');
    const sitting = await Sitting.begin(game, 14);
    const ways = {
      undo: (machine) => machine.undo(),
      seek: (machine) => machine.seek(machine.playhead.frame - 1),
      'hold to rewind': (machine) => [machine.goBack(), machine.letGo()],
      open: () => [sitting.saveAndOpen(), sitting.machine.undo()],
    };
    for (const [way, goBack] of Object.entries(ways)) {
      sitting.machine.seek(0);
      sitting.machine.takeOver();
      for (const action of isTurnBased(game) ? [once] : held)
        sitting.machine.input.press(action, action);
      sitting.machine.skipCountdown();
      sitting.pass(5);
      expect(sitting.main.at(-1).held).toEqual(held);

      goBack(sitting.machine);
      const { machine } = sitting;
      const { frame } = machine.playhead;
      machine.input.releaseAll();
      machine.takeOver();
      machine.skipCountdown();
      if (game.pace === 'input') tap(machine, once);
      sitting.pass(1);
      expect(sitting.main.slice(frame), way).toMatchObject([{ held: [] }]);
    }
  });

  test("a frame's scene is the same however it was reached", async () => {
    const sitting = await Sitting.begin(game, 15);
    for (let count = 0; count < DEEDS; count++) {
      sitting.act();
      const { playhead } = sitting.machine;
      const direct = new Playhead(Line.begin(game, 15).play(sitting.main.slice(0, playhead.frame)));
      const blend = sitting.dice.pick([0.25, 1]);
      deepStrictEqual(sceneOf(playhead, blend), sceneOf(direct, blend));
    }
  });
});
