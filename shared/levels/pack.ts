import { FRAMES_PER_SECOND } from '../engine/game';
import { frameCount, sliceFrames, type PackedInputs } from '../engine/history/input-codec';
import { Line } from '../engine/history/line';
import type { Round } from '../engine/history/round';
import type { Level } from '../engine/level';
import { CUSTOM_MODES, type CustomMode } from './custom-modes';
import { levelKey } from './level-key';
import { levelKindOf } from './level-kind';

/** The longest round that can be kept as a level's clear: half an hour. */
export const CLEAR_FRAME_LIMIT = 30 * 60 * FRAMES_PER_SECOND;

const SLICE_FRAMES = 600;

/** A round that is said to clear a level, played alone. Only playing it shows that it does. */
export interface Clear {
  readonly rules: number;
  readonly seed: number;
  readonly player: string;
  readonly inputs: PackedInputs;
}

/** A level in a pack. */
export interface PackEntry {
  readonly level: Level;
  /** What an import had to change. */
  readonly notes: readonly string[];
  readonly clear: Clear | null;
}

/** Some levels of one game, in order, as plain data that can cross threads. */
export interface Pack {
  /** The kind of its levels, as `levelKindOf` names it. */
  readonly kind: string;
  readonly name: string;
  readonly entries: readonly PackEntry[];
}

/** A level as it enters a pack, with no proof. */
export function entryOf(level: Level, notes: readonly string[] = []): PackEntry {
  return { level, notes, clear: null };
}

/** An entry after an edit. One that changes how the level plays voids its proof. */
export function withLevel(kind: string, entry: PackEntry, level: Level): PackEntry {
  const playsAlike = levelKey(kind, level) === levelKey(kind, entry.level);
  return { ...entry, level, clear: playsAlike ? entry.clear : null };
}

/** A round as the proof of the one level that it was given; null if it has not cleared that. */
export function clearOf({ line, player }: Pick<Round, 'line' | 'player'>): Clear | null {
  const { id, seed, content } = line.definition;
  if (content?.length !== 1 || line.length > CLEAR_FRAME_LIMIT || !clears(line)) return null;
  return { rules: id.rules, seed, player, inputs: line.inputs.after(0) };
}

/**
 * An entry's clear, played: its score is the one to beat, and it is the ghost to race. Null if the
 * level is not proven: it has no clear, or one that does not clear it. It yields now and then, so that
 * a window can paint meanwhile.
 */
export function* playClearInSlices(
  kind: string,
  { level, clear }: PackEntry,
): Generator<void, Line | null> {
  const mode = clear && modeOfClear(kind, clear.rules);
  if (!mode || mode.levels.errors(level).length > 0) return null;
  const frames = frameCount(clear.inputs);
  let line = Line.begin(mode, clear.seed, {}, [level]);
  for (let from = 0; from < frames && !line.status.over; from += SLICE_FRAMES) {
    line = line.extend(sliceFrames(clear.inputs, from, Math.min(frames, from + SLICE_FRAMES)));
    yield;
  }
  return clears(line) ? line : null;
}

/** The rules that a clear was played under, if this version of the app has them. */
export function modeOfClear(kind: string, rules: number): CustomMode | undefined {
  return CUSTOM_MODES.find(({ id }) => levelKindOf(id) === kind && id.rules === rules);
}

function clears({ game, end }: Line): boolean {
  return game.status(end.state).over && game.levels?.isCleared(end.state) === true;
}
