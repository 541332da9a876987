import { usesPointer } from '../../shared/engine/game';
import type { Point } from '../../shared/engine/geometry';
import type { Session } from '../session/session';
import type { InputNeeds } from './input-needs';
import { isMac } from './key-names';
import { pressAction } from './press-action';

const LEFT_BUTTON = 1;
const RIGHT_BUTTON = 2;
const SOURCE = 'mouse';

// A hand that only overshoots is back sooner than this.
const STRAY_MILLISECONDS = 400;

/**
 * Turns a mouse, a finger or a pen into a game's pointer and `press`, and its second button into
 * going back. The pointer is followed all over the window and, while a button is down, beyond it.
 */
export class MouseHandler {
  /** What to do when each button that went down on the stage comes up. */
  private readonly releases = new Map<number, () => void>();
  private finger: number | null = null;
  private last: Point | null = null;
  private strayTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly session: Session,
    private readonly needs: InputNeeds,
    private readonly stage: HTMLElement,
    private readonly canvas: HTMLCanvasElement,
  ) {}

  /** Handles the pointer until the function that this gives is called. */
  listen(): () => void {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const { stage } = this;
    stage.addEventListener('pointerdown', (event) => this.down(event), options);
    stage.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    window.addEventListener('pointerdown', (event) => this.downOnEnding(event), options);
    for (const type of ['pointermove', 'pointerup'] as const) {
      window.addEventListener(type, (event) => this.move(event), options);
    }
    for (const type of ['pointercancel', 'blur']) {
      window.addEventListener(type, () => this.keepOnly(0), options);
    }
    document.documentElement.addEventListener('mouseleave', (event) => this.leave(event), options);
    return () => {
      clearTimeout(this.strayTimer);
      this.keepOnly(0);
      listening.abort();
    };
  }

  private down(event: PointerEvent): void {
    if (this.finger !== null && this.stage.hasPointerCapture(this.finger)) return;
    this.finger = event.pointerType === 'touch' ? event.pointerId : null;
    this.stage.setPointerCapture(event.pointerId);
    this.point(event);
    this.press(event);
  }

  // The ending lies over the field, and going back out of it must work wherever the mouse rests.
  private downOnEnding(event: PointerEvent): void {
    const { target, buttons } = event;
    const onEnding = target instanceof Element && target.matches('.ending, .ending :not(input)');
    if (onEnding && buttons === RIGHT_BUTTON) this.down(event);
  }

  private move(event: PointerEvent): void {
    if (event.pointerType === 'touch' && !this.follows(event.pointerId)) return;
    clearTimeout(this.strayTimer);
    // Chromium also sends a move when the page shifts under a mouse that lies still.
    if (this.last?.x !== event.screenX || this.last.y !== event.screenY) this.point(event);
    this.keepOnly(event.buttons);
    // A second button that goes down comes as a move.
    if (this.releases.size > 0) this.press(event);
  }

  // A finger on a button is no pointer, and neither is a second one on the field.
  private follows(finger: number): boolean {
    return finger === this.finger && this.stage.hasPointerCapture(finger);
  }

  // A flick leaves the window between two moves, and only this event says where it went. Beside the
  // window that is all a game needs. Above or below it the hand is lost to us, so play waits for it.
  private leave(event: MouseEvent): void {
    const { machine } = this.session;
    if (!machine.input.followsPointer) return;
    this.point(event);
    if (event.clientX < 0 || event.clientX >= innerWidth) return;
    this.strayTimer = setTimeout(() => {
      const live = machine.transport.mode === 'recording' && machine.transport.speed > 0;
      if (live && machine.pace.realTime && machine.moving && machine.input.followsPointer)
        this.needs.host.interrupt();
    }, STRAY_MILLISECONDS);
  }

  private press({ buttons, ctrlKey }: PointerEvent): void {
    for (const button of [LEFT_BUTTON, RIGHT_BUTTON]) {
      if (!(buttons & button) || this.releases.has(button)) continue;
      const secondary = button === RIGHT_BUTTON || (ctrlKey && isMac());
      const release = secondary ? this.needs.commands.hold('run-backwards') : this.pressInGame();
      this.releases.set(button, release);
    }
  }

  private pressInGame(): () => void {
    const { needs, session } = this;
    const presses = usesPointer(session.view.game);
    const release = presses ? pressAction(needs, session, SOURCE, 'press') : () => {};
    needs.host.withMachine((machine) => machine.skipCountdown());
    return release;
  }

  private keepOnly(buttons: number): void {
    for (const [button, release] of this.releases) {
      if (buttons & button) continue;
      this.releases.delete(button);
      release();
    }
  }

  private point({ clientX, clientY, screenX, screenY }: MouseEvent): void {
    const { host } = this.needs;
    if (!host.inFront) return;
    const { view, machine } = this.session;
    const box = this.canvas.getBoundingClientRect();
    const pointer = {
      x: ((clientX - box.left) * view.game.field.width) / box.width,
      y: ((clientY - box.top) * view.game.field.height) / box.height,
    };
    this.last = { x: screenX, y: screenY };
    const live = machine.transport.mode === 'recording';
    const cursor = (live && view.cursor?.(machine.playhead.step.state, pointer)) || '';
    if (this.stage.style.cursor !== cursor) this.stage.style.cursor = cursor;
    machine.input.point(pointer);
    if (machine.wait || machine.input.hasTurn) host.loop.wake();
  }
}
