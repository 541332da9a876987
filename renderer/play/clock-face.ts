import type { Size } from '../../shared/engine/geometry';
import type { Brush } from '../drawing/brush';
import { brushOf } from '../drawing/sprite';
import { font } from '../drawing/typeface';

// Shares of the face's height.
const LETTER_SIZE = 0.75;
const SMALL_LETTER_SIZE = 0.6;
const BASELINE = 0.76;
const ROOMY_CHARACTERS = 8;

/**
 * The clock's digits, on a canvas and in its CSS colour. As text they would have the page laid out
 * and painted twenty times a second. They are also its fallback content, for screen readers.
 */
export class ClockFace {
  private readonly brush: Brush;
  private readonly spoken = new Text();
  /** The width of each character, by font. Measuring costs more than drawing. */
  private readonly widths = new Map<string, number>();
  /** Drawing at the canvas's default size would lay out the page, and load the typeface twice. */
  private isSized = false;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.brush = brushOf(canvas);
    canvas.replaceChildren(this.spoken);
  }

  /** Shows a reading. */
  show(text: string): void {
    if (text === this.spoken.data) return;
    this.spoken.data = text;
    this.draw();
  }

  /** Gives the canvas this many pixels. */
  resize(pixels: Size): void {
    Object.assign(this.canvas, pixels);
    this.isSized = true;
    this.restyle();
  }

  /** Takes up the canvas's colour, which forced colours change. */
  restyle(): void {
    this.brush.fillStyle = getComputedStyle(this.canvas).color;
    this.brush.textAlign = 'center';
    this.draw();
  }

  private draw(): void {
    if (!this.isSized) return;
    const { brush } = this;
    const { width, height } = this.canvas;
    const characters = [...this.spoken.data];
    const size = characters.length > ROOMY_CHARACTERS ? SMALL_LETTER_SIZE : LETTER_SIZE;
    const typeface = font(size * height, 500);
    brush.font = typeface;
    const cells = characters.map((character) => ({
      character,
      room: this.roomFor(character, typeface),
    }));
    let left = (width - cells.reduce((total, { room }) => total + room, 0)) / 2;
    brush.clearRect(0, 0, width, height);
    for (const { character, room } of cells) {
      brush.fillText(character, left + room / 2, BASELINE * height);
      left += room;
    }
  }

  // A canvas has no tabular figures, so each digit gets the room of a zero.
  private roomFor(character: string, typeface: string): number {
    const model = /\d/.test(character) ? '0' : character;
    const room =
      this.widths.get(model + typeface) ?? Math.round(this.brush.measureText(model).width);
    this.widths.set(model + typeface, room);
    return room;
  }
}
