// The made-up players, rounds and levels that the pictures show.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Dice } from '../../shared/engine/dice';
import { modeKey } from '../../shared/engine/game';
import { beginRound } from '../../shared/engine/history/round';
import { GAMES } from '../../shared/games/registry';
import { toReplay } from '../../shared/replay/to-replay';
import { writeReplay } from '../../shared/replay/write-replay';
import { scratchFolder } from '../e2e/harness/scratch-folder';
import { storeAt } from '../electron/store-at';
import { competentPlayer } from '../players/competent';
import { playRound, randomInput } from '../players/player';

export const NAMES = ['Mira', 'Bo', 'Zoë', 'Kenji', 'Amara', 'Luis'];

/** An Echo level of its own, so that the pictures spoil no stage. */
const ECHO_PACK = `<pack format="2" game="pod-chase" mode="echo-custom" name="Time Trouble">
  <level name="Mind the Crate" author="Mira" turns="9" solid="true" par="2">
    <row>.S.AB*</row>
    <row>.o.###</row>
    <row>...ab#</row>
  </level>
</pack>`;

const KEYS = { N: 'ArrowUp', S: 'ArrowDown', E: 'ArrowRight', W: 'ArrowLeft' };

/** The key for a move of Pod Chase. */
export const keyFor = (move) => KEYS[move] ?? { wait: 'Space', loop: 'Enter' }[move];

/** The newest rules of a mode, such as `fishing/wild`. */
export const gameOf = (mode) =>
  GAMES.filter(({ id }) => modeKey(id) === mode).sort((a, b) => b.id.rules - a.id.rules)[0];

/** Writes a file, and the folders on the way to it. */
export function put(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

/** A data folder for Mira, who has learnt to rewind and has made an Echo level. */
export function newHome() {
  const home = scratchFolder();
  put(join(home, 'settings.json'), JSON.stringify({ format: 1, name: 'Mira', rewindTaught: true }));
  put(join(home, 'packs/echo.rewindpack'), ECHO_PACK);
  return home;
}

/** The competent player's line, with a random input in some share of its frames. */
export async function play(game, { seed = 1, slips = 0, ...how } = {}) {
  const decide = (await competentPlayer(game))(game, seed);
  const dice = new Dice(Math.round(seed + slips * 1000) >>> 0);
  const player = (state, frame) =>
    dice.chance(slips) ? randomInput(game, dice) : decide(state, frame);
  return playRound(game, seed, () => player, how);
}

function replayOf(line, { player = 'Mira', recorded = null, ...facts } = {}) {
  const { seed, options } = line.definition;
  const round = beginRound(line.game, { seed, options, player, recorded });
  return toReplay({ ...round, line, ...facts });
}

/** Writes a line as a replay, for `app.show`. */
export function fileOf(line, { path = join(scratchFolder(), 'round.rewind'), ...facts } = {}) {
  return { line, path: put(path, writeReplay(replayOf(line, facts))) };
}

/** Leaves a line in a data folder as the round to continue. */
export function leaveUnfinished(home, line) {
  const replay = { ...replayOf(line, { id: 'unfinished' }), autosave: 'parked' };
  return storeAt(home).autosaves.save('unfinished.rewind', replay);
}
