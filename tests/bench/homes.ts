import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { challengeOf, seedOf } from '../../shared/engine/history/challenge';
import { beginRound } from '../../shared/engine/history/round';
import { findGame } from '../../shared/games/registry';
import { customModeOf } from '../../shared/levels/custom-modes';
import { entryOf } from '../../shared/levels/pack';
import { writePack } from '../../shared/levels/write-pack';
import { toReplay } from '../../shared/replay/to-replay';
import { writeReplay } from '../../shared/replay/write-replay';
import { masher, playRound } from '../players/player';

/** Writes a pack into a data folder. */
export function storePack(home, name, game, levels) {
  const pack = { kind: game, name, entries: levels.map((level) => entryOf(level)) };
  mkdirSync(join(home, 'packs'), { recursive: true });
  writeFileSync(join(home, 'packs', `${name}.rewindpack`), writePack(pack));
}

/** Writes packs of Breakout's levels, of these sizes. The Workshop opens at the last. */
export function storeLevels(home, sizes) {
  const { builtIn } = customModeOf('breakout').levels;
  for (const [index, size] of sizes.entries()) {
    const levels = Array.from({ length: size }, (_, at) => builtIn[at % builtIn.length]);
    storePack(home, `pack-${index}`, 'breakout', levels);
  }
}

/** Writes replays, each the proof of a score, and one more that is left unfinished. */
export function storeReplays(home, count) {
  const game = findGame({ game: 'breakout', mode: 'classic', rules: 1 });
  const round = beginRound(game, { seed: 1, player: 'Benchmark', recorded: null });
  const replay = toReplay({ ...round, line: playRound(game, 1, masher, { frames: 600 }) });
  const store = (name, facts) =>
    writeFileSync(join(home, 'replays', name), writeReplay({ ...replay, ...facts }));

  mkdirSync(join(home, 'replays'));
  // Release 2 finds it by this name, and needs no ledger.
  const value = { slot: 'main', file: 'continue-breakout-classic.rewind' };
  store(value.file, { autosave: 'parked' });
  mkdirSync(join(home, 'ledger'));
  const entry = { player: 'first', subject: 'breakout/classic#main', value };
  writeFileSync(join(home, 'ledger', 'to-continue.jsonl'), JSON.stringify(entry));
  const rows = Array.from({ length: count }, (_, seed) => {
    const name = `2026-01-01-breakout-${seed.toString(16).padStart(4, '0')}.rewind`;
    store(name, { definition: { ...replay.definition, seed } });
    return `breakout\tclassic\t${seed % 997}\tBenchmark\t2026-01-01T00:00:00Z\t0\t1\t${seed}\t${name}\n`;
  });
  const header = 'game\tmode\tscore\tname\tdate\trewinds\trules\tseed\treplay\n';
  writeFileSync(join(home, 'scores.txt'), header + rows.join(''));
}

/** Writes a challenge's table as release 2 kept it, and gives the challenge. */
export function storeOldTable(home, players) {
  const game = findGame({ game: 'boxball', mode: 'classic', rules: 1 });
  const attempt = { name: 'club night', attempt: 1 };
  const challenge = challengeOf(game.id, attempt);
  const seed = seedOf(challenge);
  const folder = join(home, 'challenges', `boxball-classic-${seed}`);
  mkdirSync(folder, { recursive: true });
  for (let player = 1; player <= players; player++) {
    const line = playRound(game, seed, () => masher(game, player));
    const round = beginRound(game, { seed, player: `Player ${player}`, recorded: null });
    const name = `${String(player).padStart(16, '0')}-from-${player}.rewind`;
    writeFileSync(
      join(folder, name),
      writeReplay(toReplay({ ...round, line, challenge: attempt })),
    );
  }
  return challenge;
}
