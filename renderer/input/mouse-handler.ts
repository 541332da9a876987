import { usesPointer } from '../../shared/engine/game';
import type { Point } from '../../shared/engine/geometry';
import type { Session } from '../session/session';
import type { InputNeeds } from './input-needs';

const LEFT_BUTTON = 1;
const RIGHT_BUTTON = 2;
const SOURCE = 'mouse';

/**
 * Turns the mouse into a game's pointer and `press`, and its right button into going back. The
 * pointer is followed all over the window and, while a button is down, beyond it.
 */
export class MouseHandler {
  /** The buttons that went down on the stage and are still down. */
  private buttons = 0;
  private letGo: (() => void) | null = null;
  private last: Point | null = null;

  constructor(
    private readonly session: Session,
    private readonly needs: InputNeeds,
    private readonly stage: HTMLElement,
    private readonly canvas: HTMLCanvasElement,
  ) {}

  /** Handles the mouse until the function that this gives is called. */
  listen(): () => void {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    // Mouse events, unlike pointer events, tell of each button and follow a drag out of the window.
    this.stage.addEventListener('mousedown', (event) => this.down(event), options);
    this.stage.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    window.addEventListener('mousemove', (event) => this.move(event), options);
    window.addEventListener('mouseup', (event) => this.keepOnly(event.buttons), options);
    window.addEventListener('blur', () => this.keepOnly(0), options);
    document.documentElement.addEventListener('mouseleave', () => this.leave(), options);
    return () => {
      this.keepOnly(0);
      listening.abort();
    };
  }

  private down(event: MouseEvent): void {
    if (event.button === 0) {
      this.buttons |= LEFT_BUTTON;
      this.point(event);
      this.needs.host.withMachine(({ input, game }) =>
        usesPointer(game) ? input.press(SOURCE, 'press') : undefined,
      );
      this.needs.host.withMachine((machine) => machine.skipCountdown());
    } else if (event.button === 2) {
      this.buttons |= RIGHT_BUTTON;
      this.letGo = this.needs.commands.hold('run-backwards');
    }
  }

  private move(event: MouseEvent): void {
    this.keepOnly(event.buttons);
    // Chromium also sends a move when the page shifts under a mouse that lies still.
    const still = this.last?.x === event.screenX && this.last.y === event.screenY;
    if (!still && this.needs.host.inFront) this.point(event);
  }

  private leave(): void {
    this.last = null;
    if (this.buttons === 0) this.needs.host.withMachine(({ input }) => input.point(null));
  }

  private keepOnly(buttons: number): void {
    const released = this.buttons & ~buttons;
    this.buttons &= buttons;
    if (released & LEFT_BUTTON) this.needs.host.withMachine(({ input }) => input.release(SOURCE));
    if (released & RIGHT_BUTTON) this.letGo?.();
  }

  private point({ clientX, clientY, screenX, screenY }: MouseEvent): void {
    const { view, machine } = this.session;
    const box = this.canvas.getBoundingClientRect();
    const pointer = {
      x: ((clientX - box.left) * view.game.field.width) / box.width,
      y: ((clientY - box.top) * view.game.field.height) / box.height,
    };
    this.last = { x: screenX, y: screenY };
    const live = machine.transport.mode === 'recording';
    const cursor = (live && view.cursor?.(machine.playhead.step.state, pointer)) || '';
    if (this.canvas.style.cursor !== cursor) this.canvas.style.cursor = cursor;
    machine.input.point(pointer);
    if (machine.wait || machine.input.hasTurn) this.needs.host.loop.wake();
  }
}
