import { msg, t } from '../../text/translate';
import { changedOptions } from '../options';
import { isSingleStage, type Round, type RoundFacts } from './round';

/** How a round of a scored mode is played, which decides its board. Practice has none. */
export type Standing = 'pure' | 'rewound' | 'practice';

/** A round's standing, and the sentence that says why it has that one. */
export interface Fairness {
  readonly standing: Standing;
  readonly reason: string;
}

/** A round, or what its file says of it. */
type Facts = RoundFacts | Round;

type Rule = readonly [
  applies: (round: Facts) => boolean | undefined,
  standing: Standing,
  reason: string,
];

// The first that applies decides.
const RULES: readonly Rule[] = [
  [(round) => round.takenOver, 'practice', msg('Somebody else played the start of this round.')],
  [(round) => round.slowed, 'practice', msg('This round was played in slow motion.')],
  [isSingleStage, 'practice', msg('This round is one level, played on its own.')],
  [hasChangedOption, 'practice', msg('This round was played with a changed option.')],
  [(round) => !round.ranked, 'practice', msg('This replay does not count for a high score.')],
  [(round) => round.rewinds === 0, 'pure', msg('This round was played without rewinding.')],
  [
    (round) => 'ghost' in round && round.ghost !== null,
    'rewound',
    msg('This round is a race against a ghost.'),
  ],
  [(round) => round.rewoundBy === 'file', 'rewound', msg('This round went on from a saved file.')],
  [(round) => round.rewoundBy === 'crash', 'rewound', msg('This round went on after a crash.')],
  [(round) => round.rewoundBy === 'pauses', 'rewound', msg('This round was paused many times.')],
];

/** The one rule of fairness. It guards against accidents, and trusts the rest. */
export function fairnessOf(round: Facts): Fairness {
  const [, standing = 'rewound', reason = msg('This round went back in time.')] =
    RULES.find(([applies]) => applies(round)) ?? [];
  return { standing, reason: t(reason) };
}

/** Whether a round has no place on any board. */
export function isPractice(round: Facts): boolean {
  return fairnessOf(round).standing === 'practice';
}

/** Whether an ending in a scored mode goes to the high scores. Of a challenge, only a first try does. */
export function countsForTopTen(round: Facts): boolean {
  return (
    !isPractice(round) && !round.program && (!round.challenge || round.challenge.attempt === 1)
  );
}

/** Whether an ending goes to a challenge's table. */
export function countsOnTable(round: Facts): boolean {
  return !isPractice(round) && round.challenge !== undefined;
}

/** Whether play in a round wins its owner stars, stages and entries in a logbook, at any speed. */
export function winsProgress({ takenOver }: Facts): boolean {
  return !takenOver;
}

/** Whether it also sets anything to beat: a best, a ghost, a record catch or a level's proof. */
export function setsRecords(round: Facts): boolean {
  return winsProgress(round) && !round.slowed;
}

function hasChangedOption(round: Facts): boolean {
  if (!('line' in round)) return false;
  const { game, definition } = round.line;
  return Object.keys(changedOptions(game.options, definition.options)).length > 0;
}
