import { Dice } from '../../../shared/engine/dice';
import { turnBetween } from '../../../shared/games/shapes/edits';
import { knobOf, placeOf } from '../../../shared/games/shapes/handles';
import { FULL_MATCH, MATCH_BIT } from '../../../shared/games/shapes/magnet';
import { input, repeat } from '../player';

const CORNER = { across: 1, down: 1 };
const SIZE = MATCH_BIT.width | MATCH_BIT.height;
const PLACE = MATCH_BIT.x | MATCH_BIT.y;

/** A hand on a mouse. Each method gives the inputs of one motion, which starts and ends gently. */
class Hand {
  constructor(pace) {
    this.pace = pace;
    this.pointer = { x: 300, y: 540 };
  }

  /** `path` gives the point at a share of the way. */
  follow(path, distance, held) {
    const frames = Math.ceil((8 + Math.sqrt(distance)) * this.pace);
    this.pointer = path(1);
    return Array.from({ length: frames }, (_, index) => {
      const share = (index + 1) / frames;
      return input({ pointer: path(share * share * (3 - 2 * share)), held });
    });
  }

  glide(to, held = []) {
    const { x, y } = this.pointer;
    const path = (share) => ({ x: x + (to.x - x) * share, y: y + (to.y - y) * share });
    return this.follow(path, Math.hypot(to.x - x, to.y - y), held);
  }

  stay(frames, parts = {}) {
    return repeat(frames, { pointer: this.pointer, ...parts });
  }

  hold(action, frames) {
    return [...this.stay(frames, { held: [action] }), ...this.stay(1)];
  }

  drag(from, to) {
    const press = { held: ['press'] };
    return [
      ...this.glide(from),
      ...this.stay(2, press),
      ...this.glide(to, ['press']),
      ...this.stay(1),
    ];
  }

  turn(shape, degrees) {
    const knob = knobOf(shape);
    const radius = Math.hypot(knob.x - shape.x, knob.y - shape.y);
    const [start, sweep] = [
      Math.atan2(knob.y - shape.y, knob.x - shape.x),
      (degrees * Math.PI) / 180,
    ];
    const arc = (share) => ({
      x: shape.x + radius * Math.cos(start + sweep * share),
      y: shape.y + radius * Math.sin(start + sweep * share),
    });
    return [
      ...this.glide(knob),
      ...this.stay(2, { held: ['press'] }),
      ...this.follow(arc, Math.abs(sweep) * radius, ['press']),
      ...this.stay(1),
    ];
  }

  resize(shape, { width, height }) {
    return this.drag(placeOf(shape, CORNER), placeOf(shape.with({ width, height }), CORNER));
  }
}

/** Plays each motion that `plan` yields to its end. A motion is dropped when `subject` changes. */
function performer(plan, subject = () => null) {
  let [queue, next, current] = [[], 0, null];
  return (state) => {
    if (next >= queue.length || subject(state) !== current) {
      [queue, next, current] = [plan(state, subject(state) !== current), 0, subject(state)];
    }
    return queue[next++];
  };
}

/** Moves, turns and resizes by mouse, a little off the mark. Now and then it turns by keys. */
function fit(_game, seed) {
  const dice = new Dice(seed ^ 0x51a9e5);
  const hand = new Hand(1.3);
  const slip = (units) => dice.between(-units, units);

  function plan({ task, framesLeft, tally }, fresh) {
    if (!task || fresh) return hand.stay(dice.whole(16, 26));
    const { piece, matches, spec } = task;
    const { outline } = spec;
    if (matches === FULL_MATCH && tally.locks % 2 === 1 && tally.locks < 12) {
      return [...hand.glide(piece), ...hand.hold('press', 4)];
    }
    if (matches === FULL_MATCH || (framesLeft < 60 && task.passes())) {
      return [...hand.stay(8), ...hand.stay(1, { once: 'lock' })];
    }
    if ((matches & PLACE) !== PLACE) {
      return hand.drag(piece, { x: outline.x + slip(10), y: outline.y + slip(10) });
    }
    if (!(matches & MATCH_BIT.rotation)) {
      const degrees = turnBetween(piece.rotation, outline.rotation, piece.symmetry);
      if (dice.chance(0.75)) return hand.turn(piece, degrees + slip(5));
      const key = degrees < 0 ? 'turn-left' : 'turn-right';
      return [...hand.stay(12), ...hand.hold(key, Math.ceil(Math.abs(degrees) / 3) + 4)];
    }
    if ((matches & SIZE) === MATCH_BIT.height && dice.chance(0.5)) {
      const gap = outline.width - piece.width;
      return hand.hold(gap < 0 ? 'narrower' : 'wider', Math.ceil(Math.abs(gap) / 4) + 4);
    }
    return hand.resize(piece, {
      width: outline.width + slip(10),
      height: outline.height + slip(10),
    });
  }

  return performer(plan, ({ task }) => task?.spec ?? null);
}

const COMPOSITION = [
  ['circle', { x: 215, y: 225, width: 290, height: 290, turn: 0 }],
  ['triangle', { x: 385, y: 330, width: 270, height: 300, turn: 0 }],
  ['rectangle', { x: 275, y: 385, width: 380, height: 56, turn: -20 }],
  ['square', { x: 465, y: 140, width: 100, height: 100, turn: 25 }],
  ['pie', { x: 190, y: 215, width: 160, height: 160, turn: 35 }],
];
const KEY_PAIRS = ['left', 'right', 'up', 'down', 'grow', 'shrink', 'wider', 'narrower'];

/** Fills a few squares, builds a composition, tries the keys on a spare shape, and then fidgets. */
function studio() {
  const hand = new Hand(0.5);
  const once = (action) => hand.stay(1, { once: action });
  const chequer = (index) => () => {
    hand.pointer = { x: 75 + index * 30, y: 525 - (index % 2) * 30 };
    return once('fill');
  };
  const motions = [
    ...[0, 1, 2, 3, 4, 5, 6, 6].map(chequer),
    ...COMPOSITION.flatMap(([kind, goal]) => [
      () => {
        hand.pointer = { x: 300, y: 300 };
        return once(kind);
      },
      (shape) => hand.drag(shape, goal),
      (shape) => hand.resize(shape, goal),
      (shape) => (goal.turn === 0 ? hand.stay(1) : hand.turn(shape, goal.turn)),
    ]),
    () => once('rectangle'),
    ...KEY_PAIRS.map((key) => () => hand.hold(key, 4)),
    () => once('delete'),
  ];
  const fidget = () => [
    ...once('next'),
    ...hand.hold('turn-left', 8),
    ...hand.hold('turn-right', 8),
  ];
  return performer(({ shapes }) => (motions.shift() ?? fidget)(shapes.current));
}

export const players = { fit, studio, custom: fit };
