import { dailyChallenge, dayOf } from '../../../shared/challenges/daily';
import { challengeIn } from '../../../shared/challenges/tries';
import { loopsAtEnd } from '../../../shared/engine/echo/recorded-loop';
import { modeKey } from '../../../shared/engine/game';
import { challengeKey } from '../../../shared/engine/history/challenge';
import { setsRecords, winsProgress } from '../../../shared/engine/history/fairness';
import type { Line } from '../../../shared/engine/history/line';
import type { Round } from '../../../shared/engine/history/round';
import { isEcho } from '../../../shared/engine/mode-kind';
import { levelFigure } from '../../../shared/levels/level-figure';
import { levelKey, runKey } from '../../../shared/levels/level-key';
import { levelKindOf } from '../../../shared/levels/level-kind';
import { clearOf } from '../../../shared/levels/pack';
import { subjectKey, type Entry } from '../../../shared/store/ledger/entry';
import type { PlayerLedger } from '../../../shared/store/ledger/player-ledger';
import type { Stages } from '../../games/game-view';
import { UNMEASURED } from '../../games/stage-progress';
import type { Milestone } from './milestones';
import { puzzleBegun, puzzleEnded } from './puzzle-gains';
import type { StageOutcome } from './stage-outcome';

/** What a milestone adds to its player's ledger. */
export interface Gains {
  readonly entries: readonly Entry[];
  /** A line of the round to keep as the replay of a record, unless a better one is kept. */
  readonly record?: { readonly subject: string; readonly best: number; readonly line: Line };
}

/** All that is known when a milestone is passed. */
export interface Circumstances {
  readonly round: Round;
  readonly stages: Stages | undefined;
  /** The player's ledger before the milestone. */
  readonly ledger: PlayerLedger;
  readonly now: Date;
}

const NOTHING: Gains = { entries: [] };

/** What a player gains by a milestone. It is a pure function: `Results` does the writing. */
export function gainsOf(milestone: Milestone, facts: Circumstances): Gains {
  const { round, ledger } = facts;
  const { id } = round.line.game;
  switch (milestone.type) {
    case 'began':
      return { entries: [...tryBegun(facts).entries, ...puzzleBegun(round, ledger, facts.now)] };
    case 'found':
      return winsProgress(round) ? find(milestone.id, milestone.size, facts) : NOTHING;
    case 'reached': {
      const entry = ledger.entry('stars', subjectKey(id, milestone.stage), milestone.stars);
      return winsStars(facts) ? { entries: [entry] } : NOTHING;
    }
    case 'cleared':
      return winsStars(facts) ? clear(milestone.outcome, facts) : NOTHING;
    case 'ended':
      return end(milestone.isFirstEnding, facts);
  }
}

/** Whether a round wins stars. A race that begins at a stage which the player has not reached wins none. */
export function winsStars({ round, stages, ledger }: Omit<Circumstances, 'now'>): boolean {
  if (!stages || !winsProgress(round)) return false;
  const { id, options } = round.line.definition;
  const first = options[stages.option] ?? 1;
  return stages.open === 'all' || first === 1 || ledger.stars(id, first) !== undefined;
}

/** The key of the best that an ending sets on players' levels: one that it cleared, or a run of them. */
export function levelsKeyOf(round: Round): string | null {
  const { id, content = [] } = round.line.definition;
  const [level] = content;
  if (!level || !setsRecords(round)) return null;
  // Few selves are no feat in a run that was lost.
  if (isEcho(round.line.game) && loopsAtEnd(round.line).outcome !== 'won') return null;
  if (content.length > 1) return runKey(levelKindOf(id), content);
  return clearOf(round) && levelKey(levelKindOf(id), level);
}

function tryBegun({ round, ledger, now }: Circumstances): Gains {
  const challenge = challengeIn(round);
  if (!challenge) return NOTHING;
  const key = challengeKey(challenge);
  const onTheDay = key === challengeKey(dailyChallenge(dayOf(now)));
  const count = round.challenge?.attempt ?? 1;
  return {
    entries: [
      ledger.entry('tries', key, { challenge, count, onTheDay, changed: now.toISOString() }),
    ],
  };
}

function find(item: string, measured: number, { round, ledger }: Circumstances): Gains {
  const { line } = round;
  const subject = subjectKey(line.game.id, item);
  const size = setsRecords(round) ? measured : UNMEASURED;
  const isRecord = size > (ledger.best(line.game.id, item) ?? UNMEASURED);
  return {
    entries: [ledger.entry('bests', subject, size)],
    ...(isRecord && { record: { subject, best: size, line } }),
  };
}

function clear(
  { stage, stars, figure, from, to }: StageOutcome,
  { round, ledger }: Circumstances,
): Gains {
  const { line } = round;
  const subject = subjectKey(line.game.id, stage);
  const starEntry = ledger.entry('stars', subject, stars);
  if (!setsRecords(round)) return { entries: [starEntry] };
  // Only a round that began at this stage can be raced from there.
  const canBeGhost = line.game.scored && from === 0;
  return {
    entries: [starEntry, ledger.entry('bests', subject, figure)],
    ...(canBeGhost && { record: { subject, best: figure, line: line.take(to) } }),
  };
}

function end(isFirstEnding: boolean, { round, ledger }: Circumstances): Gains {
  const { game } = round.line;
  const tally = ledger.tally(game.id);
  const rounds = tally.rounds + Number(isFirstEnding);
  const played = ledger.entry('played', modeKey(game.id), { ...tally, rounds });
  const levels = levelsKeyOf(round);
  const best =
    levels === null
      ? []
      : [ledger.entry('bests', subjectKey(game.id, levels), levelFigure(round.line))];
  return { entries: [played, ...best, ...puzzleEnded(round, ledger)] };
}
