import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../../build/project-root';
import { Dice } from '../../shared/engine/dice';
import { paceOf } from '../../shared/engine/playback/pace';
import { beginRound } from '../../shared/engine/history/round';
import { competentPlayer } from '../players/competent';
import { masher, playRound, randomInput } from '../players/player';
import { coverageOf } from './coverage';

const GOLDEN_FOLDER = join(PROJECT_ROOT, 'tests/fixtures/golden');

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const LONGEST_SECONDS = 15 * 60;
const STAGE_SECONDS = 150;
// An option with so few values picks a stage.
const MOST_STAGES = 100;
// Makes one longer file win over several short ones.
const FILE_COST_FRAMES = 2000;

/** Where a mode's golden replay is. Most modes need a few more, for what the first does not touch. */
export function goldenPath({ id }, part = 1) {
  const suffix = part === 1 ? '' : `-part${part}`;
  return join(GOLDEN_FOLDER, `${id.game}-${id.mode}-${id.rules}${suffix}.rewind`);
}

/** Every golden replay that there is. */
export function goldenFiles() {
  return readdirSync(GOLDEN_FOLDER)
    .filter((name) => name.endsWith('.rewind'))
    .map((name) => ({ name, path: join(GOLDEN_FOLDER, name) }));
}

/** A whole round with mistakes and a branch; then a few that touch the rest of the rules. */
export async function playGoldens(game) {
  const competent = await competentPlayer(game);
  const play = (player, seed, seconds, options, content) => {
    const frames = seconds * paceOf(game).framesPerSecond;
    const line = playRound(game, seed, player, { frames, options, content });
    return { line, coverage: coverageOf(line) };
  };
  const seconds = game.scored ? LONGEST_SECONDS : STAGE_SECONDS;
  // The whole round carries its levels, if its mode takes any. The others play the sample.
  const content = game.levels && [game.levels.builtIn[2], game.levels.sample];
  const whole = SEEDS.map((seed) => play(tiring(competent), seed, seconds, {}, content));
  const others = [
    ...SEEDS.flatMap((seed) => [competent, masher].map((player) => play(player, seed, seconds))),
    ...stagesOf(game).flatMap((options) =>
      SEEDS.slice(0, 3).map((seed) => play(competent, seed, STAGE_SECONDS, options)),
    ),
  ];

  const wanted = new Set([...whole, ...others].flatMap(({ coverage }) => [...coverage.keys()]));
  const gainOf = ({ coverage }) => [...coverage].filter(([part]) => wanted.has(part));
  const first = best(whole, (take) => gainOf(take).length);
  const rounds = [withBranch(roundOf(first.line))];
  for (let take = first; ;) {
    for (const [part] of gainOf(take)) wanted.delete(part);
    if (wanted.size === 0) return rounds;
    const needed = (each) => Math.max(0, ...gainOf(each).map(([, frame]) => frame));
    take = best(
      [...whole, ...others],
      (each) => gainOf(each).length / (needed(each) + FILE_COST_FRAMES),
    );
    // A few seconds more let the last thing that happens have its effect.
    rounds.push(roundOf(take.line.take(needed(take) + 5 * paceOf(game).framesPerSecond)));
  }
}

/** Plays well for half a minute, or a few turns, and then at random until the round is over. */
function tiring(competent) {
  return (game, seed) => {
    const [fresh, tired] = [competent(game, seed), masher(game, seed)];
    const stamina = Math.ceil(paceOf(game).framesPerSecond ** 2 / 2) + seed;
    return (state, frame) =>
      frame < stamina ? fresh(state, frame) : tired(state, frame - stamina);
  };
}

/** The options that pick each of a mode's levels, stages or puzzles. */
export function stagesOf({ options }) {
  return Object.entries(options)
    .filter(([, { kind, min, max }]) => kind === 'whole' && max - min < MOST_STAGES)
    .flatMap(([name, { min, max }]) =>
      Array.from({ length: max - min + 1 }, (_, index) => ({ [name]: min + index })),
    );
}

function best(items, figure) {
  return items.reduce((one, other) => (figure(other) > figure(one) ? other : one));
}

function roundOf(line) {
  const { game } = line;
  const { seed, options, content } = line.definition;
  return {
    ...beginRound(game, { seed, options, content, player: 'Golden', recorded: null }),
    line,
  };
}

function withBranch(round) {
  const { line } = round;
  const [at, dice] = [Math.floor(line.length / 3), new Dice(1)];
  const inputs = Array.from({ length: 30 }, () => randomInput(line.game, dice));
  const branch = { at, line: line.take(at).play(inputs) };
  return { ...round, branches: [branch], bookmarks: [at, line.length], rewinds: 1 };
}
