import type { CommandId } from '../../shared/commands';
import { nearestLandmark } from '../../shared/engine/history/landmarks';
import { canBeRaced, isDrawing } from '../../shared/engine/mode-kind';
import type { TimeMachine } from '../../shared/engine/playback/time-machine';
import type { Exporter } from '../export/exporter';
import type { Navigation } from '../services/navigation';
import type { Sharing } from '../session/challenges/sharing';
import type { FileSaver } from '../session/saving/file-saver';
import type { Session } from '../session/session';
import type { SessionHost } from '../session/session-host';
import type { RoundOpener } from '../session/starting/round-opener';
import type { RoundStarter } from '../session/starting/round-starter';
import type { WorkshopLink } from '../session/workshop-link';
import type { AppCommandId } from './app-commands';
import { goingBack, hurrying, type Lasting } from './lasting';

// From the menu there is no key to let go of, so time runs back, or hurries, for this long.
const MENU_HOLD_MILLISECONDS = 1500;

/** The services that the commands of the play screen need. */
export interface PlayCommandNeeds {
  readonly navigation: Navigation;
  readonly host: SessionHost;
  readonly saver: FileSaver;
  readonly starter: RoundStarter;
  readonly opener: RoundOpener;
  readonly workshop: WorkshopLink;
  readonly sharing: Sharing;
  readonly exporter: Exporter;
}

type PlayCommand = (session: Session, needs: PlayCommandNeeds) => void;

/** The commands that act on the round in front. */
export const PLAY_COMMANDS: Record<Exclude<CommandId, AppCommandId>, PlayCommand> = {
  'play-pause': ({ machine }) => (machine.transport.speed === 0 ? machine.play() : machine.pause()),
  undo: ({ machine }) => machine.undo(),
  redo: ({ machine }) => machine.redo(),
  rewind: ({ machine }) => machine.rewind(),
  record: ({ machine }) =>
    machine.transport.mode === 'replaying' ? machine.takeOver() : undefined,
  reset: (session, { starter }) => starter.reset(session),
  'try-again': ({ machine }) => machine.tryAgain(),
  'run-backwards': (session, { host }) => runForAWhile(goingBack(session, host)),
  'step-back': ({ machine }) => machine.seek(machine.playhead.frame - 1),
  'step-forward': ({ machine }) => machine.seek(machine.playhead.frame + 1),
  'go-to-end': ({ machine }) => machine.seek(machine.round.line.length),
  slower: ({ machine }) => machine.shiftSpeed('slower'),
  faster: ({ machine }) => machine.shiftSpeed('faster'),
  bookmark: ({ machine }) => machine.toggleBookmark(),
  'previous-marker': ({ machine }) => jump(machine, 'before'),
  'next-marker': ({ machine }) => jump(machine, 'after'),
  'switch-branch': ({ machine }) => {
    // The line that is left becomes the newest branch, so taking the oldest visits each in turn.
    const [oldest] = machine.round.branches;
    if (oldest) machine.switchTo(oldest);
  },
  'redo-loop': ({ echo }) => echo?.redoLoop(),
  hurry: (session, { host }) => runForAWhile(hurrying(session, host)),
  'keep-later': ({ echo }) => echo?.later.keep(),
  hint: (session, { opener }) => {
    const { echo } = session;
    if (!echo) session.showHint();
    else if (echo.hints.next === 'solution') opener.watchRound(echo.solution());
    else echo.hints.ask();
  },
  options: (_, { navigation }) => navigation.showSheet('options'),
  race: ({ view }, { opener }) => void opener.raceBest(view),
  'race-this': ({ machine, player }, { starter }) => starter.race({ ...machine.round, player }),
  save: (session, { saver, sharing }) => {
    const save = (): void => void saver.saveRound(session);
    if (session.machine.round.challenge && !session.watching) sharing.withName(save);
    else save();
  },
  keep: (_, { navigation }) => navigation.showSheet('keep'),
  'copy-levels': ({ machine }, { workshop }) =>
    workshop.ask({ kind: 'copy', line: machine.round.line }),
  share: (session, { exporter }) => exporter.offer(session, 'share'),
  'export-picture': (session, { exporter }) => exporter.savePicture(session),
  'export-video': (session, { exporter }) => exporter.offer(session, 'export'),
};

/** Whether a session has any use for a command. */
export function appliesTo({ view, echo }: Session, id: CommandId): boolean {
  const applies: Partial<Record<CommandId, boolean>> = {
    hint: view.hint !== undefined || echo !== null,
    'redo-loop': echo !== null,
    'keep-later': echo !== null,
    hurry: echo !== null,
    options: Object.keys(view.game.options).length > 0,
    race: view.game.scored,
    'copy-levels': view.game.levels !== undefined || isDrawing(view.game),
    'race-this': canBeRaced(view.game),
  };
  return applies[id] ?? true;
}

function runForAWhile({ set }: Lasting): void {
  set(true);
  setTimeout(() => set(false), MENU_HOLD_MILLISECONDS);
}

function jump(machine: TimeMachine, side: 'before' | 'after'): void {
  machine.seek(nearestLandmark(machine.round, machine.playhead.frame, side));
}
