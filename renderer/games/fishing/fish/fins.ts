import type { Point } from '../../../../shared/engine/geometry';
import { lerp } from '../../../../shared/engine/maths';
import type { Looks } from '../../../../shared/games/fishing/breed';
import { Pie } from '../../../../shared/shapes/pie';
import { fade, fill, glow, stroke, within } from '../../../drawing/paint';
import type { Brush } from '../../game-view';
import { INK_WIDTH, type Anatomy } from './anatomy';
import type { Palette } from './palettes';
import type { TraitPainter } from './skins';

/** The three tails. */
export const TAILS: Readonly<Record<Looks['tail'], TraitPainter>> = {
  triangles(brush, { root, end, tailReach }, palette) {
    const [hub, span] = [{ x: root + 5, y: 0 }, root - end];
    for (const side of [-1, 1]) {
      const lobe = `M${hub.x} 0L${end + span * 0.22} ${side * tailReach}L${end + span * 0.14} ${side * tailReach * 0.22}Z`;
      membrane(brush, lobe, hub, palette);
    }
    membrane(brush, `M${hub.x} 0L${end} ${-tailReach * 0.36}V${tailReach * 0.36}Z`, hub, palette);
  },
  arcs(brush, { root, end, tailReach }, palette) {
    const [hub, radius] = [{ x: root + 4, y: 0 }, tailReach * 0.44];
    const lobe = (x: number, y: number): void => {
      const length = Math.hypot(x - hub.x, y);
      const [across, down] = [(y / length) * radius, ((hub.x - x) / length) * radius];
      const path = `M${hub.x} 0L${x + across} ${y + down}A${radius} ${radius} 0 0 1 ${x - across} ${y - down}Z`;
      membrane(brush, path, hub, palette);
    };
    for (const side of [-1, 1]) lobe(end + radius * 1.45, side * (tailReach - radius));
    lobe(end + radius, 0);
  },
  scissors(brush, { root, end, tailReach }, palette) {
    const [hub, span] = [{ x: root - 3, y: 0 }, root - end];
    for (const side of [-1, 1]) {
      const blade = `M${root + 1} ${-side * 4}L${end} ${side * tailReach}
        Q${root - span * 0.1} ${side * tailReach * 0.95} ${root + 7} ${side * 2}Z`;
      membrane(brush, blade, hub, palette);
    }
  },
};

/** The three pairs of fins: one on the back, and a quad under the belly. */
export const FINS: Readonly<Record<Looks['fins'], TraitPainter>> = {
  'triangle-and-quad'(brush, anatomy, palette) {
    const { depth, finReach } = anatomy;
    const [front, peak, rear] = [along(anatomy, 0.3), along(anatomy, 0.7), along(anatomy, 0.86)];
    const fin = `M${front} ${-depth * 0.75}L${peak} ${-finReach}L${rear} ${-depth * 0.2}Z`;
    membrane(brush, fin, { x: peak + 6, y: 0 }, palette);
    quadFin(brush, anatomy, palette, 1);
  },
  'arc-and-quad'(brush, anatomy, palette) {
    const radius = anatomy.finReach * 0.64;
    const hub = { x: along(anatomy, 0.6), y: radius - anatomy.finReach };
    const fin = new Path2D();
    new Pie({ ...hub, rotation: 160 }, radius, 200).trace(fin);
    membrane(brush, fin, hub, palette);
    quadFin(brush, anatomy, palette, 1);
  },
  quads(brush, anatomy, palette) {
    quadFin(brush, anatomy, palette, -1);
    quadFin(brush, anatomy, palette, 1);
  },
};

function quadFin(brush: Brush, anatomy: Anatomy, palette: Palette, side: 1 | -1): void {
  const { depth, finReach } = anatomy;
  const [front, width] = side === 1 ? [0.46, 0.24] : [0.36, 0.36];
  const x = (share: number): number => along(anatomy, front + share);
  const fin = `M${x(0)} ${side * depth * 0.7}L${x(0.12)} ${side * finReach}
    L${x(width + 0.14)} ${side * finReach * 0.9}L${x(width + 0.04)} ${side * depth * 0.2}Z`;
  membrane(brush, fin, { x: x(0.08), y: -side * depth * 0.4 }, palette);
}

function along({ nose, root }: Anatomy, share: number): number {
  return lerp(nose, root, share);
}

// A fin or a lobe of a tail: darker where it joins the body, with rays that fan out from there.
function membrane(brush: Brush, outline: Path2D | string, hub: Point, palette: Palette): void {
  fill(brush, outline, palette.fin);
  within(brush, outline, () => {
    glow(brush, hub.x, hub.y, 34, palette.back, 0.85);
    let rays = '';
    for (let angle = 0.12; angle < 2 * Math.PI; angle += 0.242) {
      rays += `M${hub.x} ${hub.y}l${60 * Math.cos(angle)} ${60 * Math.sin(angle)}`;
    }
    stroke(brush, rays, fade(palette.ink, 0.2), 0.7);
  });
  stroke(brush, outline, palette.ink, INK_WIDTH);
}
