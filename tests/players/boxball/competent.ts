import { Dice } from '../../../shared/engine/dice';
import { clamp, lerp } from '../../../shared/engine/maths';
import { Ball } from '../../../shared/games/boxball/ball';
import { flightOf } from '../../../shared/games/boxball/flight';
import { solutionPlayer } from '../echo';
import { input } from '../player';

const REACTION_FRAMES = 14;
const PRESS_FRAMES = 5;
const SPOTS_TRIED = 14;

/** How far from the middle of the box a ball would land, if dropped at a point after a wait. */
export function missDistance(state, point, waitFrames) {
  const path = flightOf(Ball.drop(point, state.difficulty, state.frame + waitFrames), state.stage);
  let { box } = state;
  for (let frame = 1; frame < waitFrames + path.length; frame++) box = box.slide();
  return Math.abs(path.at(-1).x - box.centre);
}

// Tries a few spots across the area, then a few beside the best.
function bestSpot(state, y, waitFrames, dice) {
  const best = (xs) =>
    xs
      .map((x) => ({ x: clamp(Math.round(x), 10, 390), y }))
      .map((spot) => ({ spot, miss: missDistance(state, spot, waitFrames) }))
      .reduce((one, other) => (other.miss < one.miss ? other : one));
  const across = Array.from({ length: SPOTS_TRIED }, (_, n) => (n + dice.next()) / SPOTS_TRIED);
  const rough = best(across.map((share) => share * 400));
  return best([0, -12, -6, 6, 12].map((nudge) => rough.spot.x + nudge));
}

/**
 * Waits for each ball to land, glides to a new spot, and clicks. `aim` gives the spot and
 * whether to click there; `difficulty` gives the difficulty that the player feels like.
 */
function thrower({ aim, difficulty }) {
  return (_game, seed) => {
    const dice = new Dice(seed);
    let pointer = { x: 200, y: 110 };
    let plan = [];
    return (state) => {
      if (plan.length === 0) {
        if (state.balls.length > 0 || state.ballsLeft === 0) return input({ pointer });
        const once = difficulty(state);
        if (once !== state.difficulty.name) return input({ pointer, once });
        const glideFrames = dice.whole(34, 52);
        const y = state.difficulty.lineY - dice.whole(12, 26);
        const { spot, click } = aim(state, y, REACTION_FRAMES + glideFrames + 1, dice);
        plan = [
          ...Array(REACTION_FRAMES).fill(input({ pointer })),
          ...glide(pointer, spot, glideFrames),
          ...Array(click ? PRESS_FRAMES : 0).fill(input({ pointer: spot, held: ['press'] })),
        ];
        pointer = spot;
      }
      return plan.shift();
    };
  };
}

function glide(from, to, frames) {
  return Array.from({ length: frames }, (_, frame) => {
    const share = (frame + 1) / frames;
    const eased = share * share * (3 - 2 * share);
    return input({ pointer: { x: lerp(from.x, to.x, eased), y: lerp(from.y, to.y, eased) } });
  });
}

function shaky({ x, y }, units, dice) {
  return { x: clamp(x + dice.between(-units, units) + dice.between(-units, units), 0, 400), y };
}

export const players = {
  classic: thrower({
    difficulty: ({ caught }) => (caught < 2 ? 'easy' : caught < 7 ? 'medium' : 'hard'),
    aim: ({ box }, y, _wait, dice) => ({
      spot: shaky({ x: box.centre, y }, 2.5, dice),
      click: true,
    }),
  }),
  arcade: thrower({
    difficulty: ({ streak }) => (streak < 4 ? 'easy' : 'medium'),
    aim(state, y, waitFrames, dice) {
      const { spot, miss } = bestSpot(state, y, waitFrames, dice);
      return { spot: shaky(spot, 7, dice), click: miss < state.box.width / 2 - 8 };
    },
  }),
  echo: solutionPlayer,
};
players.custom = players.arcade;
