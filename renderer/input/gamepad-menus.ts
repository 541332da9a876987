import type { Direction } from '../games/pad-control';
import { takesTyping } from './focus';
import { ARROW_KEYS, steeringOf, type PadControl } from './gamepad-controls';
import type { Hold, PadMenus } from './gamepad-handler';
import type { InputNeeds } from './input-needs';
import { nearestTowards } from './nearest';
import {
  boxOf,
  cycle,
  nudge,
  reachableControls,
  scrollNear,
  sendKey,
  topLayer,
  visit,
} from './page-controls';

const GAME = '.stage';

/** The game, or an editor's field. */
const FIELD = `${GAME}, [role="application"]`;

/** Controls that have a use of their own for the arrows, such as an editor's field. */
const STEERED = `[role="application"]:not(${GAME}), [role="slider"]`;

const MOVE_REPEAT_MILLISECONDS = 110;
const SCROLL = { pixels: 80, repeatMilliseconds: 60 };

/** Lets a gamepad move the focus about any screen, sheet or menu, and work what has it. */
export class GamepadMenus implements PadMenus {
  constructor(private readonly needs: InputNeeds) {}

  get haveFocus(): boolean {
    return topLayer() !== null || focused() !== null;
  }

  press(control: PadControl): Hold {
    const way = steeringOf(control);
    if (way) return repeating(MOVE_REPEAT_MILLISECONDS, () => steer(way));
    switch (control) {
      case 'A':
        return activate();
      case 'right-stick-left':
      case 'right-stick-right':
        return repeating(MOVE_REPEAT_MILLISECONDS, () => step(control.endsWith('left') ? -1 : 1));
      case 'right-stick-up':
      case 'right-stick-down':
        return repeating(SCROLL.repeatMilliseconds, () =>
          scrollNear(focused(), control.endsWith('up') ? -SCROLL.pixels : SCROLL.pixels),
        );
      default:
        this.tap(control);
        return {};
    }
  }

  private tap(control: PadControl): void {
    const target = focused();
    if (control === 'B') this.goBack();
    else if (control === 'View') this.leaveField();
    else if (control === 'LB' || control === 'RB') turnTab(control === 'LB' ? -1 : 1);
    else if (control === 'X' && target?.matches(STEERED)) sendKey(target, 'keydown', 'Delete');
  }

  private goBack(): void {
    const { host, commands } = this.needs;
    const [layer, target] = [topLayer(), focused()];
    if (layer?.popover) return layer.hidePopover();
    if (!layer && host.inFront) return visit(document.querySelector<HTMLElement>(GAME));
    if (sendKey(target ?? document.body, 'keydown', 'Escape')) return;
    if (layer instanceof HTMLDialogElement) layer.requestClose();
    else if (!takesTyping(target)) commands.run('show-arcade');
  }

  /** Goes from the game or an editor's field to the buttons around it, and back. */
  private leaveField(): void {
    const { host } = this.needs;
    const target = focused();
    if (topLayer()) return;
    if (target?.matches(FIELD)) return step(-1);
    if (target) return visit(document.querySelector<HTMLElement>(FIELD));
    if (host.inFront?.machine.pace.realTime) host.interrupt();
    visit(firstControl());
  }
}

function controls(): HTMLElement[] {
  return reachableControls().filter((control) => !control.matches(GAME));
}

function focused(): HTMLElement | null {
  return controls().find((control) => control === document.activeElement) ?? null;
}

/** Where the focus starts: at what a round offers next, or at the top of the screen or sheet. */
function firstControl(): HTMLElement | undefined {
  const all = controls();
  const places = ['.ending .primary', '.game-buttons *', '.transport *', 'main *', '*'];
  return places.flatMap((place) => all.filter((control) => control.matches(place)))[0];
}

function steer(way: Direction): void {
  const from = focused();
  if (!from) return visit(firstControl());
  if (from.matches(STEERED) && sendKey(from, 'keydown', ARROW_KEYS[way])) return;
  if ((way === 'left' || way === 'right') && nudge(from, way === 'left' ? -1 : 1)) return;
  const others = controls().filter((control) => control !== from);
  const next = others[nearestTowards(way, boxOf(from), others.map(boxOf))];
  if (next) visit(next);
  else if (way === 'up' || way === 'down')
    scrollNear(from, way === 'up' ? -SCROLL.pixels : SCROLL.pixels);
}

/** Moves the focus in the page's order, which reaches every control however they lie. */
function step(by: 1 | -1): void {
  const [all, from] = [controls(), focused()];
  visit(from ? all.at((all.indexOf(from) + by) % all.length) : firstControl());
}

function activate(): Hold {
  const target = focused();
  if (!target) visit(firstControl());
  else if (target instanceof HTMLSelectElement) cycle(target);
  else if (target.matches('[type="radio"], [type="checkbox"]')) target.click();
  else if (!target.matches('[type="range"]')) return holdKey(target);
  return {};
}

// A control that takes the key itself can be held. Any other gets what the key would have done.
function holdKey(target: HTMLElement): Hold {
  const key = target.matches('[role="application"]') ? ' ' : 'Enter';
  if (!sendKey(target, 'keydown', key)) {
    if (target instanceof HTMLInputElement) target.form?.requestSubmit();
    else target.click();
  }
  return { release: () => sendKey(target, 'keyup', key) };
}

function turnTab(by: 1 | -1): void {
  // The menu of players hangs from the bar, and marks its current one too.
  if (topLayer()) return;
  const tabs = controls().filter((control) => control.matches('header [aria-current]'));
  const current = tabs.findIndex((tab) => tab.ariaCurrent === 'page');
  tabs.at((current + by) % tabs.length)?.click();
}

function repeating(everyMilliseconds: number, again: () => void): Hold {
  again();
  return { repeat: { everyMilliseconds, again } };
}
