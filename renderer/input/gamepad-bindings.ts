import { COMMAND_IDS, COMMANDS, type CommandId } from '../../shared/commands';
import { isEcho } from '../../shared/engine/mode-kind';
import { PAD_BUTTONS, type PadButton, type PadJob, type Settings } from '../../shared/settings';
import { t } from '../../shared/text/translate';
import type { GameView } from '../games/game-view';
import { actionAt } from './bindings';
import { ARROW_KEYS, steeringOf, type PadControl } from './gamepad-controls';

type Jobs = Settings['padJobs'];
type Commands = readonly (readonly [PadControl, CommandId])[];

const USUAL_COMMANDS: Commands = [
  ['B', 'undo'],
  ['X', 'try-again'],
  ['Y', 'record'],
  ['LT', 'run-backwards'],
  ['Start', 'play-pause'],
];

const ECHO_COMMANDS: Commands = [
  ['X', 'redo-loop'],
  ['RB', 'hurry'],
  ['LB', 'hint'],
  ...USUAL_COMMANDS.filter(([control]) => control !== 'X'),
];

const STEERING: readonly PadControl[] = ['pad-left', 'pad-right', 'pad-up', 'pad-down'];
const ARROWS: Readonly<Record<string, string>> = { left: '←', right: '→', up: '↑', down: '↓' };

/** The job that a button has in a round. Usually both triggers have the same. */
export function jobOfButton(button: PadButton, jobs: Jobs): PadJob {
  return jobs[button] ?? (button === 'RT' ? 'LT' : button);
}

/** The same for any control. Those that are no such button keep their own. */
export function jobOf(control: PadControl, jobs: Jobs): PadControl {
  const button = PAD_BUTTONS.find((each) => each === control);
  return button ? jobOfButton(button, jobs) : control;
}

/** The action of a mode that a control fires. A is Space, and the D-pad and left stick the arrows. */
export function padActionAt(view: GameView, control: PadControl): string | undefined {
  const own = Object.keys(view.keys).find((action) => view.keys[action]?.pad === control);
  const way = steeringOf(control);
  const code = way ? ARROW_KEYS[way] : control === 'A' && 'Space';
  return own ?? (code ? actionAt(view, code, {}) : undefined);
}

/** The command that a control gives in a mode. */
export function padCommandAt(view: GameView, control: PadControl): CommandId | undefined {
  return commandsOf(view).find(([at]) => at === control)?.[1];
}

/** The control for an action as people read it, if it has one. */
export function padActionName(view: GameView, action: string, jobs: Jobs): string | undefined {
  const control =
    view.keys[action]?.pad ??
    ['A' as const, ...STEERING].find((at) => padActionAt(view, at) === action);
  return control && nameOf(control, jobs);
}

/** The control for a command as people read it, if it has one. */
export function padCommandName(view: GameView, id: CommandId, jobs: Jobs): string | undefined {
  const [control] = commandsOf(view).find(([, command]) => command === id) ?? [];
  return control && nameOf(control, jobs);
}

/** What the gamepad does in a mode: each action and command that has a control, with its name. */
export function padLegend(view: GameView, jobs: Jobs): [label: string, control: string][] {
  const all = [
    ...Object.entries(view.keys).map(([action, { label }]) => [
      t(label),
      padActionName(view, action, jobs),
    ]),
    ...COMMAND_IDS.map((id) => [t(COMMANDS[id].label), padCommandName(view, id, jobs)]),
    [t('To the buttons and back'), 'View'],
  ];
  return all.flatMap(([label, control]) => (label && control ? [[label, control]] : []));
}

function commandsOf({ game }: GameView): Commands {
  return isEcho(game) ? ECHO_COMMANDS : USUAL_COMMANDS;
}

function nameOf(job: PadControl, jobs: Jobs): string | undefined {
  const [, part, way = ''] = /^(pad|left-stick|right-stick)-(.+)/.exec(job) ?? [];
  if (!part) return PAD_BUTTONS.find((button) => jobOfButton(button, jobs) === job);
  return `${part === 'pad' ? '' : part === 'left-stick' ? 'LS' : 'RS'}${ARROWS[way]}`;
}
