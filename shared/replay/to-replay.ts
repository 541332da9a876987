import { isPractice } from '../engine/history/fairness';
import type { Line } from '../engine/history/line';
import type { Round } from '../engine/history/round';
import { changedOptions } from '../engine/options';
import { SPAN_FRAMES, type InputTrack, type Replay, type SpanCheck } from './replay';

/**
 * A round as the data of its replay file. For a reader that has its first `knownFrames` already, the
 * main line leaves out the spans that end within those.
 */
export function toReplay(round: Round, knownFrames = 0): Replay {
  const { line, branches, ghost, ...facts } = round;
  const { game, definition } = line;
  return {
    ...facts,
    ranked: !isPractice(round),
    definition: { ...definition, options: changedOptions(game.options, definition.options) },
    main: toTrack(line, knownFrames - (knownFrames % SPAN_FRAMES)),
    branches: branches.map((branch) => toTrack(branch.line, branch.at)),
    ghost: ghost && {
      id: ghost.id,
      player: ghost.player,
      ...(ghost.program && { program: true }),
      track: { at: 0, inputs: ghost.line.inputs.after(0), checks: [] },
    },
    frames: line.length,
    score: line.status.score,
    autosave: null,
  };
}

// Spans end where the line keeps a checksum, or on its last frame, so they need no simulation.
function toTrack(line: Line, at: number): InputTrack {
  const checks: SpanCheck[] = [];
  for (let from = at; from < line.length;) {
    const to = Math.min(line.length, from - (from % SPAN_FRAMES) + SPAN_FRAMES);
    checks.push({ from, to, checksum: line.checksumAt(to) });
    from = to;
  }
  return { at, inputs: line.inputs.after(at), checks };
}
