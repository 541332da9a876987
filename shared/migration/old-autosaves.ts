// The rounds to continue and the recent ones, which were known by their names in `replays/`.
import { FRAMES_PER_SECOND, modeKey, rulesKey } from '../engine/game';
import { fairnessOf } from '../engine/history/fairness';
import { findGame } from '../games/registry';
import { roundKeyOf, type Replay, type ReplaySummary } from '../replay/replay';
import { simulate } from '../replay/simulate';
import { boardOf } from '../scores/score-row';
import { replayPath, REPLAYS_FOLDER } from '../store/data-layout';
import { replayOf, subjectKey } from '../store/ledger/entry';
import { isKeptForGood } from '../store/replays/kept-for-good';
import type { Store } from '../store/store';
import { AUTOSAVE_NAME, PENDING_NAME, slotOf } from './old-layout';
import type { Amendment, Plan } from './plan';

/** The modes that ran on from stage to stage, and the option that chose the first. */
const FIRST_STAGE_OPTIONS = new Map([
  ['breakout/arcade', 'level'],
  ['boxball/arcade', 'stage'],
]);

/** Plans the autosaves. `parked` is the text of `parked.txt`, which release 1 did not have. */
export async function planAutosaves(
  plan: Plan,
  store: Store,
  parked: string | null,
): Promise<void> {
  const names = (await store.files.disk.list(REPLAYS_FOLDER)).map(({ name }) => name);
  // One that the ledger has may have been played on since.
  const known = new Set((await store.ledger.read()).entries().map(replayOf));
  const last = names.reduce((most, name) => Math.max(most, recentNumberOf(name) ?? 0), 0);

  for (const file of names.filter((name) => AUTOSAVE_NAME.test(name) && !known.has(name))) {
    const path = replayPath(file);
    const round = await store.replays.summary(path);
    if (!round?.autosave || round.owner === null) continue;
    if (await isBehindScore(store, file, round)) {
      plan.retired.add(path);
      continue;
    }

    const replay = await store.replays.read(path).catch(() => null);
    const amendment = replay?.owner ? amendmentOf(replay, parked) : {};
    if (Object.keys(amendment).length > 0) plan.amendments.set(path, amendment);

    const { owner: player, definition } = round;
    const slot = slotOf(file, round);
    const order = slot ? last + 1 : recentNumberOf(file);
    if (slot && round.autosave !== 'finished') {
      const subject = subjectKey(definition.id, slot);
      plan.entries.push({ kind: 'to-continue', player, subject, value: { slot, file } });
    } else if (order !== null && !isKeptForGood(round)) {
      const value = { order, onOwnLevels: findGame(definition.id)?.levels !== undefined, file };
      plan.entries.push({ kind: 'recent', player, subject: file, value });
    }
  }

  for (const name of names) await planPendingScore(plan, store, name);
}

async function planPendingScore(plan: Plan, { replays }: Store, name: string): Promise<void> {
  const [, file] = PENDING_NAME.exec(name) ?? [];
  if (!file) return;
  plan.retired.add(replayPath(name));
  const ending = await replays.summary(replayPath(file));
  if (!ending) return;
  const value = { date: new Date(ending.changed).toISOString(), file };
  plan.entries.push({ kind: 'pending-scores', player: null, subject: file, value });
}

function recentNumberOf(name: string): number | null {
  const [, number] = AUTOSAVE_NAME.exec(name) ?? [];
  return number ? Number(number) : null;
}

// A round that ended with a score stayed in its slot too, and the library hid that copy.
async function isBehindScore(store: Store, file: string, round: ReplaySummary): Promise<boolean> {
  if (round.autosave !== 'finished') return false;
  const board = { ...round.definition.id, board: boardOf(round.rewinds) };
  const row = (await store.scoreFile.read()).find(board, roundKeyOf(round));
  const name = row && (await store.boards.ownReplayOf(row));
  const scored = name && name !== file ? await store.replays.summary(replayPath(name)) : null;
  const facts = ['frames', 'rewinds', 'score', 'title'] as const;
  return facts.every((fact) => scored?.[fact] === round[fact]);
}

function amendmentOf(replay: Replay, parked: string | null): Amendment {
  return {
    ...(hadLostPurity(replay, parked) && { autosave: 'playing' }),
    ...(wasSingleStage(replay) && { purpose: 'stage' }),
  };
}

// A Pure round that was put aside went on Pure only if the list had it as it stood.
function hadLostPurity(replay: Replay, parked: string | null): boolean {
  const { autosave, owner, definition, id, frames, pauses } = replay;
  const isPure = fairnessOf(replay).standing === 'pure' && findGame(definition.id)?.scored;
  if (autosave !== 'parked' || !isPure) return false;
  const line = [owner, rulesKey(definition.id), definition.seed, id ?? '-', frames, pauses];
  return parked === null ? id !== null : !parked.split(/\r?\n/).includes(line.join(' '));
}

// Release 2 took any unranked round for one, unless something else explained that.
function wasSingleStage(replay: Replay): boolean {
  const { definition, purpose, ranked, takenOver, challenge, slowed } = replay;
  const option = FIRST_STAGE_OPTIONS.get(modeKey(definition.id));
  if (!option || purpose || ranked || takenOver || challenge) return false;
  if (slowed && (definition.options[option] ?? 1) === 1) return false;
  const raced = replay.ghost && simulate(replay).round.ghost?.line;
  return (
    !raced ||
    [...raced.markers].every(
      ({ mark, frame }) => mark !== 'stage' || raced.length - frame <= FRAMES_PER_SECOND,
    )
  );
}
