import { COMMAND_IDS, type CommandId } from '../../shared/commands';
import { nearestLandmark } from '../../shared/engine/landmarks';
import type { TimeMachine } from '../../shared/engine/time-machine';
import { exportPicture } from '../export/picture';
import { control, useSession } from '../session/session-host';
import { resetRound } from '../session/round-starter';
import { pickAndOpen, raceBestRound } from '../session/round-opener';
import { saveRound } from '../session/file-saver';
import type { Session } from '../session/session';
import { bridge } from '../services/bridge';
import { tell } from '../services/notifier';
import { showScreen, showSheet, useNavigation } from '../services/navigation';
import { changeSettings, useSettings } from '../services/settings';

// From the menu there is no key to let go of, so time runs back for this long.
const MENU_GO_BACK_MILLISECONDS = 1500;

const APP_COMMANDS = {
  open: () => void pickAndOpen(),
  'show-arcade': () => showScreen('arcade'),
  'show-scores': () => showScreen('scores'),
  'show-replays': () => showScreen('replays'),
  'show-settings': () => showScreen('settings'),
  'full-screen': () => void bridge.request('window:toggle-full-screen'),
  shortcuts: () => showSheet(useNavigation.getState().sheet === 'shortcuts' ? null : 'shortcuts'),
  'switch-layout': () =>
    changeSettings({ layout: useSettings.getState().layout === 'border' ? 'flow' : 'border' }),
  mute: () => {
    const muted = !useSettings.getState().muted;
    changeSettings({ muted });
    tell({ kind: 'note', text: muted ? 'Sound is off.' : 'Sound is on.' });
  },
} satisfies Partial<Record<CommandId, () => void>>;

type AppCommandId = keyof typeof APP_COMMANDS;
type PlayCommand = (machine: TimeMachine, session: Session) => void;

const PLAY_COMMANDS: Record<Exclude<CommandId, AppCommandId>, PlayCommand> = {
  'play-pause': (machine) => (machine.transport.speed === 0 ? machine.play() : machine.pause()),
  undo: (machine) => machine.undo(),
  redo: (machine) => machine.redo(),
  rewind: (machine) => machine.rewind(),
  record: (machine) => (machine.transport.mode === 'replaying' ? machine.takeOver() : undefined),
  reset: (_, session) => resetRound(session),
  'try-again': (machine) => machine.tryAgain(),
  'run-backwards': (machine) => {
    machine.goBack();
    setTimeout(() => control(() => machine.letGo()), MENU_GO_BACK_MILLISECONDS);
  },
  'step-back': (machine) => machine.seek(machine.playhead.frame - 1),
  'step-forward': (machine) => machine.seek(machine.playhead.frame + 1),
  'go-to-end': (machine) => machine.seek(machine.round.line.length),
  slower: (machine) => machine.shiftSpeed('slower'),
  faster: (machine) => machine.shiftSpeed('faster'),
  bookmark: (machine) => machine.toggleBookmark(),
  'previous-marker': (machine) => jump(machine, 'before'),
  'next-marker': (machine) => jump(machine, 'after'),
  'switch-branch': (machine) => {
    // The line that is left becomes the newest branch, so taking the oldest visits each in turn.
    const [oldest] = machine.round.branches;
    if (oldest) machine.switchTo(oldest);
  },
  hint: (_, session) => session.showHint(),
  options: () => showSheet('options'),
  legend: () => showSheet('legend'),
  race: (_, session) => void raceBestRound(session.view),
  save: (_, session) => void saveRound(session),
  'export-picture': (_, session) => void exportPicture(session),
  'export-video': () => showSheet('export'),
};

/** Runs a command, from a button, a key or the native menu, if it applies on this screen. */
export function runCommand(id: CommandId): void {
  const { session } = useSession.getState();
  // A menu in the page has done its work, or is in the way of what the command shows.
  document.querySelector<HTMLElement>(':popover-open')?.hidePopover();
  if (isAppCommand(id)) APP_COMMANDS[id]();
  else if (session && useNavigation.getState().screen === 'play') {
    if (!enabledCommands(session).includes(id)) return;
    showSheet(null);
    control((machine) => PLAY_COMMANDS[id](machine, session));
  }
}

/** Whether a command works on every screen, and not only with a game in front. */
export function isAppCommand(id: CommandId): id is AppCommandId {
  return id in APP_COMMANDS;
}

/** The commands that apply, given the session that is on screen. */
export function enabledCommands(session: Session | null): readonly CommandId[] {
  if (!session) return COMMAND_IDS.filter(isAppCommand);
  const { view } = session;
  const applies: Partial<Record<CommandId, boolean>> = {
    hint: view.hint !== undefined,
    options: Object.keys(view.game.options).length > 0,
    legend: view.legend !== undefined,
    race: view.game.scored,
  };
  return COMMAND_IDS.filter((id) => applies[id] ?? true);
}

function jump(machine: TimeMachine, side: 'before' | 'after'): void {
  machine.seek(nearestLandmark(machine.round, machine.playhead.frame, side));
}
