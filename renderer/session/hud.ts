import { shallow } from 'zustand/vanilla/shallow';
import type { Standing } from '../../shared/engine/history/fairness';
import type { Round } from '../../shared/engine/history/round';
import type { TimeMachine } from '../../shared/engine/playback/time-machine';
import { chosenSpeed } from '../../shared/engine/playback/transport';
import { countOf } from '../../shared/engine/playback/wait';
import type { Scene } from '../../shared/engine/scene';
import type { ActionButton, GameView, Readout } from '../games/game-view';
import { fairnessShown } from '../wording/standings';

/** In live play the timeline only creeps, so drawing it twice a second is enough. */
const LIVE_REFRESH_FRAMES = 30;

/** All that React shows of a round. It changes now and then, never with every frame. */
export interface Hud {
  readonly mode: 'recording' | 'replaying';
  readonly motion: 'paused' | 'playing' | 'going-back';
  /** The speed that Play gives. */
  readonly speed: number;
  /** Whether live play on the clock has stopped, and goes on only by Play. */
  readonly halted: boolean;
  /** Whether it has stopped before the round's last frame. */
  readonly inPast: boolean;
  /** Whether live play waits for the press that sets the round going. */
  readonly awaitsPress: boolean;
  /** The number that the countdown shows, or 0. */
  readonly count: number;
  readonly over: boolean;

  /** Null in a mode that has no boards. */
  readonly standing: Standing | null;
  /** Whether a Pure round stands in its last free pause, or in one that makes it Rewound. */
  readonly pause: 'last-free' | 'too-many' | null;
  /** Whether it stands still at no cost, so that its field is hidden. */
  readonly hidesField: boolean;
  readonly score: number;
  readonly lead: number | null;
  readonly message: string;
  readonly readouts: readonly Readout[];
  /** The actions whose buttons show as chosen. */
  readonly selected: readonly string[];
  /** Those of the buttons that would do nothing now. */
  readonly disabled: readonly string[];
  /** In live play, up to half a second old. */
  readonly round: Round;
}

/** What a HUD is read from: a `Session`. */
interface HudSource {
  readonly view: GameView;
  readonly machine: TimeMachine;
  readonly ended: boolean;
  clearedScene(): Scene | null;
  lead(): number | null;
}

/** What a session shows now. Parts that are as good as they were in `old` keep their identity. */
export function readHud(session: HudSource, old: Hud | null): Hud {
  const { view, machine } = session;
  const { round, transport, playhead, game } = machine;
  const { state } = playhead.step;
  const readouts = view.readouts(session.clearedScene()?.state ?? state);
  const actionsOf = (isWanted: (button: ActionButton) => boolean | undefined): string[] =>
    (view.buttons ?? []).filter(isWanted).map(({ action }) => action);
  const selected = actionsOf((button) => button.selected?.(state));
  const disabled = actionsOf((button) => button.enabled?.(state) === false);
  const stopped = transport.mode === 'recording' && transport.speed === 0;
  return {
    mode: transport.mode,
    motion: transport.speed < 0 ? 'going-back' : transport.speed > 0 ? 'playing' : 'paused',
    speed: chosenSpeed(transport),
    halted: stopped && machine.pace.realTime && !session.ended,
    inPast: stopped && !playhead.atEnd,
    awaitsPress: machine.wait?.until === 'on-press',
    count: countOf(machine.wait),
    over: session.ended,

    standing: fairnessShown(round)?.standing ?? null,
    pause: pauseOf(machine),
    hidesField: machine.hidesField,
    score: game.status(state).score,
    lead: session.lead(),
    message: view.message?.(state) ?? '',
    readouts: oldIfSame(old?.readouts, readouts),
    selected: oldIfSame(old?.selected, selected),
    disabled: oldIfSame(old?.disabled, disabled),
    round: old && isRecentEnough(old.round, session) ? old.round : round,
  };
}

function pauseOf({ transport, playhead, pausesLeft, hidesField }: TimeMachine): Hud['pause'] {
  if (transport.speed !== 0 || !playhead.atEnd || pausesLeft === null) return null;
  if (pausesLeft < 0) return 'too-many';
  return pausesLeft === 0 && !hidesField ? 'last-free' : null;
}

function oldIfSame<Item>(old: readonly Item[] | undefined, now: readonly Item[]): readonly Item[] {
  return old?.length === now.length && old.every((item, at) => shallow(item, now[at])) ? old : now;
}

function isRecentEnough(old: Round, { machine }: HudSource): boolean {
  const { round, transport, pace } = machine;
  return (
    pace.realTime &&
    transport.speed > 0 &&
    round.branches === old.branches &&
    round.bookmarks === old.bookmarks &&
    round.line.length - old.line.length < LIVE_REFRESH_FRAMES
  );
}
