import { rulesKey } from '../../shared/engine/game';
import type { Line } from '../../shared/engine/history/line';
import type { Tickable } from '../../shared/engine/playback/loop';
import { setsRecords, winsProgress } from '../../shared/engine/history/round';
import type { Tick } from '../../shared/engine/playback/time-machine';
import type { Collection, Stages } from '../games/game-view';
import { UNMEASURED } from '../games/stage-progress';
import type { SettingsStore } from '../services/settings';
import type { Records } from './records';
import type { Session } from './session';
import { latestOutcome, type StageOutcome } from './stage-outcome';

/** A stage that live play has just cleared, beside what the player had before. */
export interface StageResult extends StageOutcome {
  /** The round's line at that moment. */
  readonly line: Line;
  /** Whether its merit could set a best. If not, it is measured against none. */
  readonly counted: boolean;
  readonly before: { readonly stars: number; readonly merit: number | null };
}

/** Notes what the player wins in live play: stages reached, their stars and bests, and record catches. */
export class ProgressKeeper implements Tickable {
  /** The stars that each stage had when this round came to it, as some are won before its end. */
  private readonly starsBefore = new Map<number, number>();

  constructor(
    private readonly session: Session,
    private readonly settings: SettingsStore,
    private readonly records: Records,
  ) {}

  tick(tick: Tick): void {
    const { view, machine } = this.session;
    if (!tick.live || !winsProgress(machine.round)) return;
    if (view.collection) this.collect(view.collection, tick);
    if (view.stages && this.earns(view.stages)) this.advance(view.stages, tick);
  }

  private collect(collection: Collection, { events }: Tick): void {
    const { session, records } = this;
    const { round } = session.machine;
    const { line } = round;
    for (const event of events) {
      const item = collection.collected(event, line.end.state);
      if (!item) continue;
      const size = setsRecords(round) ? item.size : UNMEASURED;
      const held = records.raise('bests', line.game.id, item.id, size);
      if (held !== null && size <= held) continue;
      if (size !== UNMEASURED) records.keepReplay(session, line, item.id, size);
      session.newRecords.setState((ids) => [...new Set([...ids, item.id])], true);
    }
  }

  private advance(stages: Stages, { events, over }: Tick): void {
    const { line } = this.session.machine.round;
    const { stage, stars } = stages.progress(line.end.state);
    const held = this.records.raise('progress', line.game.id, String(stage), stars);
    if (!this.starsBefore.has(stage)) this.starsBefore.set(stage, held ?? 0);
    const ranOn = stages.open === 'reached' && events.some(({ mark }) => mark === 'stage');
    if (over || ranOn) this.finish(latestOutcome(stages, line), line);
  }

  private finish(outcome: StageOutcome, line: Line): void {
    const { session, records } = this;
    const { stage, stars, merit, from, to } = outcome;
    if (stars === 0) return;
    const { id, scored } = line.game;
    const heldStars = records.raise('progress', id, String(stage), stars);
    const counted = setsRecords(session.machine.round);
    const held = counted ? records.raise('bests', id, String(stage), merit) : null;
    // Only a round that began at this stage can be raced from there.
    if (counted && scored && from === 0)
      records.keepReplay(session, line.take(to), String(stage), merit);
    const before = { stars: this.starsBefore.get(stage) ?? heldStars ?? 0, merit: held };
    session.stageResult.setState({ ...outcome, line, counted, before }, true);
    if (session.singleStage) session.machine.interrupt();
  }

  // A race or Reset that begins where somebody else's round did opens no stage.
  private earns({ open, option }: Stages): boolean {
    const { line } = this.session.machine.round;
    const first = line.definition.options[option] ?? 1;
    const reached = this.settings.current.progress[rulesKey(line.game.id)]?.[first] !== undefined;
    return open === 'all' || first === 1 || reached;
  }
}
