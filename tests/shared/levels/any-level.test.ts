// A level is a stranger's data: whatever passes the checks must play, and whatever does not, be refused.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from '../../../electron/storage/files/decode-text';
import { beginRound } from '../../../shared/engine/history/round';
import { RANGES as BOXBALL } from '../../../shared/games/boxball/level';
import { PEG_KIND_NAMES } from '../../../shared/games/boxball/obstacles';
import { DROPS } from '../../../shared/games/breakout/level-format';
import { SIGNS } from '../../../shared/games/breakout/signs';
import { podsFor } from '../../../shared/games/pod-chase/echo/level';
import { DIRECTIONS } from '../../../shared/games/pod-chase/pod';
import { INK_NAMES, pieceOf, RANGES as FIT, shapeOf } from '../../../shared/games/shapes/level';
import { KINDS } from '../../../shared/games/shapes/record';
import { checkLevel } from '../../../shared/levels/check-level';
import { CUSTOM_MODES, customModeOf } from '../../../shared/levels/custom-modes';
import { decodeLevels } from '../../../shared/levels/decode-levels';
import { levelKey } from '../../../shared/levels/level-key';
import { levelKindOf } from '../../../shared/levels/level-kind';
import { entryOf } from '../../../shared/levels/pack';
import { parsePack } from '../../../shared/levels/parse-pack';
import { writePack } from '../../../shared/levels/write-pack';
import { Refusal } from '../../../shared/refusal';
import { simulate } from '../../../shared/replay/simulate';
import { toReplay } from '../../../shared/replay/to-replay';
import { writeReplay } from '../../../shared/replay/write-replay';
import { printable } from '../../../shared/text/printable';
import { competentPlayer } from '../../players/competent';
import { masher, playRound } from '../../players/player';
import { FUZZING, mutationsOf } from '../mutations';
import { open } from '../replay/files';
import { kbreakoutSet, lbreakoutLevel, playClear } from './level-files';

const oneOf = (choices) => fc.constantFrom(...choices);
const exactly = (length, item) => fc.array(item, { minLength: length, maxLength: length });
const upTo = (maxLength, item) => fc.array(item, { maxLength, size: 'max' });
const text = fc.string({ unit: 'binary', maxLength: 70 });

/** The ends of a range, and whole and broken numbers between them. */
const within = ([min, max]) =>
  fc.oneof(
    oneOf([min, max]),
    fc.integer({ min, max }),
    fc.integer({ min: min * 7, max: max * 7 }).map((n) => n / 7),
  );

const point = fc.record({ x: within(BOXBALL.x), y: within(BOXBALL.y) });
const square = { x: fc.nat(14), y: fc.nat(8) };
const optional = (fields, ...requiredKeys) => fc.record(fields, { requiredKeys });

const LAYOUTS = {
  // A few signs each, so that there are levels made of nothing but the awkward bricks.
  breakout: fc
    .tuple(
      fc.integer({ min: 5, max: 24 }),
      fc.integer({ min: 1, max: 24 }),
      upTo(5, oneOf(SIGNS.keys())),
    )
    .chain(([columns, rows, signs]) =>
      fc.record({
        rows: exactly(
          rows,
          exactly(columns, oneOf(['.', ...signs])).map((row) => row.join('')),
        ),
        drops: upTo(
          60,
          fc.record({ column: fc.nat(columns), row: fc.nat(rows), drop: oneOf(DROPS) }),
        ),
      }),
    ),
  'pod-chase': fc.record({
    idea: text,
    start: fc.record(square),
    pods: upTo(8, fc.record({ ...square, direction: oneOf(DIRECTIONS) })),
  }),
  boxball: fc.record({
    greeting: text,
    rail: optional(
      {
        from: within([0, 160]),
        to: within([240, 400]),
        speed: within(BOXBALL.boxSpeed),
        spots: exactly(3, within([100, 300])),
      },
      'from',
      'to',
      'speed',
    ),
    winds: upTo(
      3,
      optional(
        {
          top: within([0, 200]),
          bottom: within([200, 400]),
          strength: within(BOXBALL.windStrength),
          gustSeconds: within(BOXBALL.seconds),
        },
        'top',
        'bottom',
        'strength',
      ),
    ),
    pegs: upTo(
      20,
      optional(
        {
          kind: oneOf(PEG_KIND_NAMES),
          x: within(BOXBALL.x),
          y: within(BOXBALL.y),
          orbit: fc.record({
            radiusX: within(BOXBALL.orbitRadius),
            radiusY: within(BOXBALL.orbitRadius),
            seconds: within(BOXBALL.seconds),
            phase: within(BOXBALL.phase),
          }),
        },
        'kind',
        'x',
        'y',
      ),
    ),
    planks: upTo(5, fc.record({ from: point, to: point })),
  }),
  'pod-chase-echo-custom': fc
    .tuple(
      exactly(3, exactly(5, oneOf([...'......**oO#:+%~hab12ABXY']))),
      fc.integer({ min: 1, max: 16 }),
      fc.boolean(),
    )
    .map(([grid, turns, nets]) => {
      const rows = ['S....', ...grid.map((signs) => signs.join(''))];
      return {
        turns,
        solid: true,
        nets,
        par: null,
        lesson: '',
        hint: '',
        rows,
        pods: podsFor(rows),
      };
    }),
  shapes: fc.record({
    pieces: upTo(
      6,
      fc
        .record({
          kind: oneOf(KINDS),
          ink: oneOf(INK_NAMES),
          x: within(FIT.place),
          y: within(FIT.place),
          rotation: within(FIT.rotation),
          width: within(FIT.side),
          height: within(FIT.side),
          sweep: within(FIT.sweep),
        })
        .map((piece) => pieceOf(piece.ink, shapeOf(piece))),
    ),
  }),
};

const isPlayable = (game, level) =>
  checkLevel(game, level).every(({ severity }) => severity !== 'error');

/** Plays some levels, and fails at any number that is not finite. */
function play(mode, content, player, seed, frames) {
  const watch = ({ state, events }, frame) => {
    const numbers = [
      ...mode.fingerprint(state),
      ...events.flatMap(({ x, y, value = 0 }) => [x, y, value]),
    ];
    if (!numbers.every(Number.isFinite)) expect.fail(`Frame ${frame} has ${numbers.join()}.`);
  };
  return playRound(mode, seed, player, { frames, content, watch });
}

test.each(CUSTOM_MODES.map((mode) => [levelKindOf(mode.id), mode]))(
  'any %s level that passes the checks plays, and survives save and open',
  async (game, mode) => {
    const levels = fc
      .tuple(text, text, LAYOUTS[game])
      .map(([name, author, layout]) => ({ name, author, ...layout }))
      .filter((level) => isPlayable(game, level));
    // Only Breakout needs skill to get far into a level.
    const player = game === 'breakout' ? await competentPlayer(mode) : masher;
    const holds = (content, seed) => {
      const line = play(mode, content, player, seed, mode.pace === 'clock' ? 1500 : 100);
      const round = { ...beginRound(mode, { seed, content, player: '', recorded: null }), line };
      const opened = simulate(open(writeReplay(toReplay(round))));
      expect(opened).toMatchObject({ disagreement: null, warnings: [] });
      expect(opened.round.line.length).toBe(line.length);
      const keys = (some) => some.map((level) => levelKey(game, level));
      expect(keys(opened.round.line.definition.content)).toEqual(keys(content));
    };
    const numRuns = Math.ceil(FUZZING.numRuns / 20);
    fc.assert(fc.property(exactly(2, levels), fc.nat(), holds), { ...FUZZING, numRuns });
  },
);

const SNIPPETS = [
  ...'<>/="&;-.,:019 \n\r#~+%^Qu',
  ...[
    'NaN',
    '1e999',
    '1e-320',
    '-0',
    '__proto__',
    '\u001b',
    '&#0;',
    '😀',
    'Level:\n',
    '<level/>',
    '<Level/>',
    '<clear/>',
  ],
];

const CLEAR = { rules: 1, seed: 1, player: 'Al', inputs: null };
const FILES = [
  ['an LBreakout set', lbreakoutLevel({ bricks: ['dx!#@E*v'], bonus: ['m?5!'] }).repeat(2)],
  [
    'a KBreakout set',
    kbreakoutSet(
      '<Level Name="A"><Line Number="3">12mxuh</Line><Line>-1</Line><Gift Type="GiftAddLife" Position="2,4"/><Gift Type="GiftAddBall">3</Gift></Level>',
    ),
  ],
  ...CUSTOM_MODES.map((mode) => {
    const inputs = playRound(mode, 1, masher, { frames: 4 }).inputs.after(0);
    const entries = [{ ...entryOf(mode.levels.sample, ['A note.']), clear: { ...CLEAR, inputs } }];
    return [
      `a ${levelKindOf(mode.id)} pack`,
      writePack({ kind: levelKindOf(mode.id), name: 'A', entries }),
    ];
  }),
];

function readOrRefuse(bytes) {
  try {
    return decodeLevels(bytes, 'set', decodeText);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { pack: null, refusals: [error.message] };
  }
}

test.each(FILES)(
  '%s that is mutated is refused in sentences, or plays and can be saved',
  (_, file) => {
    const holds = (bytes) => {
      const { pack, refusals } = readOrRefuse(bytes);
      for (const message of refusals) {
        expect(message).toMatch(/^set(, line \d+)?: .{10,400}$/);
        expect(printable(message)).toBe(message);
      }
      if (!pack) return;
      expect(parsePack(writePack(pack), 'set')).toEqual({ pack, refusals: [] });
      for (const entry of pack.entries.filter(({ level }) => isPlayable(pack.kind, level))) {
        playClear(pack.kind, entry);
        play(customModeOf(pack.kind), [entry.level], masher, 1, 150);
      }
    };
    const numRuns = Math.ceil(FUZZING.numRuns / 5);
    fc.assert(fc.property(mutationsOf(file, SNIPPETS), holds), { ...FUZZING, numRuns });
  },
);
