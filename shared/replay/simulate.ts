import { challengeOf, seedOf } from '../engine/history/challenge';
import { frameCount, sliceFrames } from '../engine/history/input-codec';
import type { Line } from '../engine/history/line';
import { beginRound, type Branch, type Ghost, type Round } from '../engine/history/round';
import { inOneGo } from '../engine/in-one-go';
import { findGame } from '../games/registry';
import { Refusal } from '../refusal';
import { t } from '../text/translate';
import { quoted } from '../text/wording';
import type { GhostTrack, InputTrack, Replay } from './replay';

// Whoever slices the work by time looks at the clock this often. The dearest frame takes about 1 ms.
const FRAMES_PER_YIELD = 20;

/** A replay, played through. */
export interface Simulation {
  /** It is Practice if there is a disagreement. */
  readonly round: Round;
  /** The first place where the file's checksums or result differ from its round. */
  readonly disagreement: string | null;
  readonly warnings: readonly string[];
}

interface Findings {
  readonly disagreements: string[];
  readonly warnings: string[];
  readonly framesPerYield: number;
  framesDone: number;
}

/** Simulates a replay in one go. */
export function simulate(replay: Replay): Simulation {
  return inOneGo(simulateInSlices(replay, 'kept', Infinity));
}

/**
 * The same for whoever wants only the outcome: its memory does not grow with the round's length.
 * The round has no ghost and no markers, and any frame but the last is simulated from the start.
 */
export function simulateWithoutHistory(replay: Replay): Simulation {
  return inOneGo(simulateInSlices({ ...replay, ghost: null }, 'none', Infinity));
}

/** Simulates a replay, yielding every few frames how many it has done. */
export function* simulateInSlices(
  replay: Replay,
  history: 'kept' | 'none' = 'kept',
  framesPerYield = FRAMES_PER_YIELD,
): Generator<number, Simulation> {
  const {
    definition,
    main,
    branches: tracks,
    ghost: raced,
    frames,
    score,
    autosave,
    warnings = [],
    ...facts
  } = replay;
  const { id, ...start } = definition;
  const game = findGame(id);
  if (!game) throw new Refusal(t('This replay needs a newer version of Rewind Arcade.'));
  const fresh = beginRound(game, { ...start, player: '', recorded: null });
  const findings: Findings = {
    disagreements: [],
    warnings: [...warnings],
    framesPerYield,
    framesDone: 0,
  };

  const setUp = history === 'kept' ? fresh.line : fresh.line.withoutHistory();
  const forks = new Map(tracks.map(({ at }) => [at, setUp]));
  const line = yield* playTrack(setUp, main, 'round', findings, forks);
  findings.disagreements.push(...resultDisagreements(replay, line));

  const branches: Branch[] = [];
  for (const track of tracks) {
    const fork = track.at < line.length ? forks.get(track.at) : undefined;
    const branch = yield* playTrack(fork ?? line, track, 'branch', findings);
    if (branch.length > track.at) branches.push({ at: track.at, line: branch });
  }

  const ghost = raced && (yield* playGhost(setUp, raced, findings));
  const misnamed = seedMismatch(replay);
  if (misnamed) findings.warnings.push(`${misnamed} ${t('The challenge is ignored.')}`);

  const [disagreement = null] = findings.disagreements;
  const ranked = replay.ranked && disagreement === null;
  const round = {
    ...facts,
    ...(misnamed && { challenge: undefined }),
    line,
    branches,
    ghost,
    ranked,
  };
  return { round, disagreement, warnings: findings.warnings };
}

/** Says so if a replay names a challenge that is played on another seed. */
export function seedMismatch({ definition, challenge }: Replay): string | null {
  const seed = challenge && seedOf(challengeOf(definition.id, challenge));
  if (!challenge || seed === definition.seed) return null;

  return t("The challenge {name} is played on the seed {seed}, and the file's is {found}.", {
    name: quoted(challenge.name),
    seed: String(seed),
    found: definition.seed,
  });
}

/** Plays a track on from `start`. On the way, each frame that `forks` names is given its line. */
function* playTrack(
  start: Line,
  track: InputTrack,
  kind: 'round' | 'branch' | 'ghost',
  findings: Findings,
  forks = new Map<number, Line>(),
): Generator<number, Line> {
  const last = track.at + frameCount(track.inputs);
  const stops = [...forks.keys()].sort((a, b) => a - b);
  let line = start;

  function* playTo(frame: number): Generator<number> {
    while (line.length < frame && !line.status.over) {
      const before = line.length;
      const next = Math.min(
        frame,
        before + findings.framesPerYield,
        stops.find((at) => at > before) ?? frame,
      );
      line = line.extend(sliceFrames(track.inputs, before - track.at, next - track.at));
      if (forks.has(line.length)) forks.set(line.length, line);
      yield (findings.framesDone += line.length - before);
    }
  }

  for (const { from, to, checksum } of track.checks) {
    yield* playTo(to);
    if (findings.disagreements.length > 0) break;
    const actual = line.checksumAt(line.length);
    if (actual === checksum) continue;
    findings.disagreements.push(
      t(
        "{kind, select, branch {The branch at frame {at}} ghost {The ghost} other {The round}} differs from its recording in the span from frame {from} to {to}: the file's checksum is {checksum}, and playing it gives {actual}.",
        { kind, at: track.at, from, to, checksum, actual },
      ),
    );
  }
  yield* playTo(last);

  const ignored = last - Math.max(line.length, track.at);
  if (ignored > 0) {
    findings.warnings.push(
      t(
        '{kind, select, branch {The branch at frame {at}} ghost {The ghost} other {The round}} is over at frame {end}; {ignored, plural, one {{ignored} frame after its end is} other {{ignored} frames after its end are}} ignored.',
        { kind, at: track.at, end: line.length, ignored },
      ),
    );
  }
  return line;
}

/** The round is sound without its ghost, so a ghost that plays otherwise costs only itself. */
function* playGhost(
  setUp: Line,
  { track, ...facts }: GhostTrack,
  findings: Findings,
): Generator<number, Ghost | null> {
  const own: Findings = { ...findings, disagreements: [] };
  const line = yield* playTrack(setUp, track, 'ghost', own);
  const [disagreement] = own.disagreements;
  if (disagreement === undefined) return { ...facts, line };
  findings.warnings.push(`${disagreement} ${t('The ghost is ignored.')}`);
  return null;
}

function resultDisagreements({ frames, score }: Replay, line: Line): string[] {
  const found: string[] = [];
  if (frames !== null && frames !== line.length) {
    found.push(
      t("The file's result says {declared} frames, and playing it gives {real}.", {
        declared: frames,
        real: line.length,
      }),
    );
  }
  if (score !== null && score !== line.status.score) {
    found.push(
      t("The file's result says a score of {declared}, and playing it gives {real}.", {
        declared: score,
        real: line.status.score,
      }),
    );
  }
  return found;
}
