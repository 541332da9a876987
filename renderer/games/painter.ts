import type { Rect, Size } from '../../shared/engine/geometry';
import type { Scene } from '../../shared/engine/scene';
import { brushOf, discard, setSpriteScale } from '../drawing/sprite';
import type { Route } from './echo-aids';
import type { Brush, GameView, Shot } from './game-view';

const GHOST_ALPHA = 0.32;

// Going back, each picture lets the last show through, which makes afterimages at no extra cost, and a
// grey-blue veil drains the colour.
const AFTERIMAGE_COVER = 0.3;
const VEIL = 'rgb(96 112 140 / 0.13)';

/** What to draw besides the scene itself. */
interface Extras {
  readonly calm?: boolean;
  readonly ghost?: Scene | null;
  readonly hint?: boolean;
  /** In an echo mode, another tick at which to show the echoes too. */
  readonly foresight?: number | null;
  /** In an echo mode, the route that a hint shows. */
  readonly route?: Route | null;
  /** False leaves out the view's overlay. */
  readonly overlay?: boolean;
  readonly goingBack?: boolean;
}

/** Draws a view's scenes on a canvas of any size: the stage, a thumbnail or a video's frame. */
export class Painter {
  private readonly brush: Brush;
  private backdrop: {
    readonly key: unknown;
    readonly state: unknown;
    readonly brush: Brush;
  } | null = null;
  private ghostLayer: Brush | null = null;
  /** The picture on the canvas. One that is `plain` shows its scene and nothing besides. */
  private last: { state: unknown; areas: readonly Rect[]; plain: boolean } | null = null;

  constructor(
    private readonly view: GameView,
    private readonly canvas: HTMLCanvasElement | OffscreenCanvas,
  ) {
    this.brush = brushOf(canvas, true);
  }

  /** Gives the canvas this many pixels. The field fills them. */
  resize(pixels: Size): void {
    const [width, height] = [Math.max(1, pixels.width), Math.max(1, pixels.height)];
    if (width === this.canvas.width && height === this.canvas.height) return;
    Object.assign(this.canvas, { width, height });
    this.release();
  }

  /** Lets go of the cached layers. The next picture makes them again. */
  release(): void {
    if (this.backdrop) discard(this.backdrop.brush.canvas);
    if (this.ghostLayer) discard(this.ghostLayer.canvas);
    this.backdrop = this.ghostLayer = this.last = null;
  }

  /** Ends the painter's work. A canvas that is still on the page keeps its picture. */
  close(): void {
    this.release();
    if (!('isConnected' in this.canvas && this.canvas.isConnected)) discard(this.canvas);
  }

  /** Makes the canvas show a scene. */
  paint(
    scene: Scene,
    { calm = false, ghost, hint, foresight = null, route, overlay = true, goingBack }: Extras = {},
  ): void {
    const { view, brush } = this;
    const shot = { ...scene, calm };
    const plain = !ghost && !hint && !route && foresight === null && !goingBack;
    const sameKind = plain && this.last?.plain;
    const dirty = this.dirtyPixels(shot, plain);
    const backdrop = this.backdropFor(scene.state, dirty);

    brush.save();
    if (sameKind) clip(brush, dirty);
    this.lay(backdrop, goingBack && !calm ? AFTERIMAGE_COVER : 1);
    if (ghost) this.lay(this.ghostLayerFor(ghost), GHOST_ALPHA);
    this.inField(brush, () => view.actors(brush, shot));
    this.inField(brush, () => view.foreground?.(brush, shot));
    if (overlay) this.inField(brush, () => view.overlay?.(brush, shot));
    if (hint) this.inField(brush, () => view.hint?.(brush, scene.state));
    if (route) this.inField(brush, () => view.echo?.drawRoute?.(brush, scene.state, route));
    if (foresight !== null) {
      this.inField(brush, () => view.foresight?.(brush, scene.state, foresight));
    }
    if (goingBack) {
      brush.fillStyle = VEIL;
      brush.fillRect(0, 0, this.canvas.width, this.canvas.height);
    }
    brush.restore();
  }

  // What moved in the last picture has to be wiped, as well as what moves in this one drawn.
  private dirtyPixels(shot: Shot, plain: boolean): Rect | null {
    const { view, canvas, last } = this;
    if (!view.dirtyAreas) return null;
    const areas = view.dirtyAreas(shot, last?.state ?? shot.state);
    this.last = { state: shot.state, areas, plain };
    if (!last) return null;
    const { x, y, width, height } = unionOf([...areas, ...last.areas]);
    const { field } = view.game;
    const [across, down] = [canvas.width / field.width, canvas.height / field.height];
    const [left, top] = [Math.floor(x * across), Math.floor(y * down)];
    const [right, bottom] = [Math.ceil((x + width) * across), Math.ceil((y + height) * down)];
    return { x: left, y: top, width: right - left, height: bottom - top };
  }

  private backdropFor(state: unknown, dirty: Rect | null): Brush {
    const key = this.view.backdropKey?.(state);
    if (this.backdrop && this.backdrop.key === key) return this.backdrop.brush;
    const brush = this.backdrop?.brush ?? this.newLayer(true);
    brush.save();
    clip(brush, dirty);
    this.inField(brush, () => this.view.backdrop(brush, state, this.backdrop?.state));
    brush.restore();
    this.backdrop = { key, state, brush };
    return brush;
  }

  // Drawn apart and laid over as a whole, so that no view has to know how to be faint.
  private ghostLayerFor(ghost: Scene): Brush {
    const brush = (this.ghostLayer ??= this.newLayer(false));
    brush.clearRect(0, 0, this.canvas.width, this.canvas.height);
    this.inField(brush, () => this.view.actors(brush, { ...ghost, events: [], calm: true }));
    return brush;
  }

  private newLayer(opaque: boolean): Brush {
    return brushOf(new OffscreenCanvas(this.canvas.width, this.canvas.height), opaque);
  }

  private lay(layer: Brush, alpha: number): void {
    this.brush.globalAlpha = alpha;
    this.brush.drawImage(layer.canvas, 0, 0);
    this.brush.globalAlpha = 1;
  }

  private inField(brush: Brush, draw: () => void): void {
    const { field } = this.view.game;
    const scale = this.canvas.width / field.width;
    brush.save();
    brush.scale(scale, this.canvas.height / field.height);
    setSpriteScale(brush, scale);
    draw();
    brush.restore();
  }
}

/** The smallest rectangle that holds all of these. There must be at least one. */
function unionOf(rects: readonly Rect[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of rects) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function clip(brush: Brush, pixels: Rect | null): void {
  if (!pixels) return;
  brush.beginPath();
  brush.rect(pixels.x, pixels.y, pixels.width, pixels.height);
  brush.clip();
}

/** The largest size of a field's shape that fits a box, in whole, even pixels, as video needs. */
export function fit(field: Size, box: Size): Size {
  const scale = Math.min(box.width / field.width, box.height / field.height);
  const even = (units: number): number => 2 * Math.round((units * scale) / 2);
  return { width: even(field.width), height: even(field.height) };
}
