import { createStore } from 'zustand/vanilla';
import type { LoopState } from '../../../shared/engine/echo/loop-state';
import { recordedLoops, type RecordedLoop } from '../../../shared/engine/echo/recorded-loop';
import type { Script } from '../../../shared/engine/echo/script';
import { playFromStart } from '../../../shared/engine/echo/solution';
import type { Line } from '../../../shared/engine/history/line';
import { itemAt } from '../../../shared/engine/item-at';
import type { EchoAids, Finding, Route } from '../../games/echo-aids';

/** The hint on show. */
export type Hint =
  | { readonly kind: 'nudge' }
  | { readonly kind: 'checking'; readonly of: LoopState }
  | { readonly kind: 'checked'; readonly of: LoopState; readonly finding: Finding }
  /** It is put away when a self after `lastSelf` begins. */
  | {
      readonly kind: 'route';
      readonly route: Route & RecordedLoop;
      readonly win: readonly Script[];
      readonly lastSelf: number;
    };

/** What the next request for a hint gives. */
export type HintStep = 'nudge' | 'check' | 'cancel' | 'route' | 'solution';

const NUDGE: Hint = { kind: 'nudge' };
const UNKNOWN: Finding = { kind: 'unknown' };

/** The round that hints are about. */
interface Puzzle {
  readonly line: Line;
  /** How the loops stand at the frame shown. */
  readonly loops: LoopState;
}

/** A stage's hints. Each one tells more than the last, and only when the player asks. */
export class Hints {
  readonly shown = createStore<Hint | null>(() => null);
  private search: AbortController | null = null;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly aids: EchoAids,
  ) {}

  /** What `ask` will do. The solution is a round of its own, which the caller opens. */
  get next(): HintStep {
    const { echoes, tick, stage } = this.puzzle.loops;
    const isWorthChecking = echoes.length > 0 || tick > 0 || stage.solution.length === 0;
    switch (this.shown.getState()?.kind) {
      case undefined:
        return 'nudge';
      case 'nudge':
        return this.aids.check && isWorthChecking ? 'check' : 'route';
      case 'checking':
        return 'cancel';
      case 'checked':
        return this.win.length > 0 ? 'route' : 'nudge';
      case 'route':
        return 'solution';
    }
  }

  /** A script for each self of a win: the one that the solver last found, or else the stage's own. */
  get win(): readonly Script[] {
    const hint = this.shown.getState();
    if (hint?.kind === 'route') return hint.win;
    const finding = hint?.kind === 'checked' ? hint.finding : null;
    return finding && 'win' in finding ? finding.win : this.puzzle.loops.stage.solution;
  }

  /** The route on show, if there is one. */
  get route(): Route | null {
    const hint = this.shown.getState();
    return hint?.kind === 'route' ? hint.route : null;
  }

  /** Takes the next step. */
  ask(): void {
    const { next } = this;
    if (next === 'check') void this.check();
    else if (next === 'cancel')
      this.show({ kind: 'checked', of: this.puzzle.loops, finding: UNKNOWN });
    else if (next === 'route') this.show(this.findRoute());
    else if (next !== 'solution') this.show(NUDGE);
  }

  /** Puts the hint away, and stops any search. */
  close(): void {
    this.show(null);
  }

  /** Takes back a hint that play has overtaken. */
  follow(): void {
    const [hint, { loops }] = [this.shown.getState(), this.puzzle];
    if (!hint || hint.kind === 'nudge') return;
    const isStale = hint.kind === 'route' ? loops.echoes.length > hint.lastSelf : hint.of !== loops;
    if (isStale) this.show(NUDGE);
  }

  private async check(): Promise<void> {
    const of = this.puzzle.loops;
    this.show({ kind: 'checking', of });
    const { signal } = (this.search = new AbortController());
    const found = await this.aids.check?.(of, signal);
    if (!signal.aborted) this.show({ kind: 'checked', of, finding: found ?? UNKNOWN });
  }

  private findRoute(): Hint {
    const [hint, { line, loops }] = [this.shown.getState(), this.puzzle];
    const finding = hint?.kind === 'checked' ? hint.finding : null;
    const { win } = this;
    const selves = recordedLoops(playFromStart(line, win));
    const wanted = finding?.kind === 'redo' ? finding.self : loops.echoes.length;
    const self = Math.min(wanted, selves.length - 1);
    const route = { ...itemAt(selves, self), self };
    return { kind: 'route', route, win, lastSelf: loops.echoes.length };
  }

  private show(hint: Hint | null): void {
    this.search?.abort();
    this.shown.setState(hint, true);
  }
}
