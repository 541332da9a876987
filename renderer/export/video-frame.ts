import { challengeOf } from '../../shared/engine/history/challenge';
import { hasScore } from '../../shared/engine/mode-kind';
import type { Scene } from '../../shared/engine/scene';
import { isUnnamed } from '../../shared/text/player-name';
import { t } from '../../shared/text/translate';
import { grouped } from '../../shared/text/wording';
import type { Brush } from '../drawing/brush';
import { brushOf, discard } from '../drawing/sprite';
import { font } from '../drawing/typeface';
import { fullTitle } from '../games/catalogue';
import { fit, Painter } from '../games/painter';
import type { Session } from '../session/session';
import { challengeName, ghostName } from '../wording/phrases';

const STRIP_HEIGHT = 64;
const FIELD_BOX = { width: 1280, height: 720 - STRIP_HEIGHT };
const MARGIN = 22;
const FIGURE_WIDTH = 150;
const COLOURS = { ink: '#0e0f14', text: '#eeeef4', quiet: '#a6abbf', accent: '#ffb347' };

/** The pictures of a round's video: the field with any ghost, over a strip that says what it is. */
export class VideoFrame {
  readonly canvas: OffscreenCanvas;
  private readonly field: OffscreenCanvas;
  private readonly painter: Painter;
  private readonly brush: Brush;

  constructor(private readonly session: Session) {
    const { width, height } = fit(session.view.game.field, FIELD_BOX);
    this.field = new OffscreenCanvas(width, height);
    this.painter = new Painter(session.view, this.field);
    this.canvas = new OffscreenCanvas(width, height + STRIP_HEIGHT);
    this.brush = brushOf(this.canvas, true);
  }

  /** Draws a scene. */
  paint(scene: Scene): void {
    const { session, brush, field } = this;
    const ghost = session.ghostScene(scene);
    this.painter.paint(scene, { ghost });
    brush.drawImage(field, 0, 0);
    brush.fillStyle = COLOURS.ink;
    brush.fillRect(0, field.height, field.width, STRIP_HEIGHT);

    const figures = this.figuresAt(scene, ghost);
    figures.forEach(([value, label], index) => {
      const x = field.width - MARGIN - index * FIGURE_WIDTH;
      const colour = index === 0 ? COLOURS.accent : COLOURS.text;
      this.write(value, label, { x, align: 'right', width: FIGURE_WIDTH - MARGIN, colour });
    });
    const width = field.width - 2 * MARGIN - figures.length * FIGURE_WIDTH;
    this.write(...this.heading(), { x: MARGIN, align: 'left', width, colour: COLOURS.text });
  }

  /** Lets go of the canvases' memory. */
  close(): void {
    this.painter.close();
    discard(this.canvas);
  }

  private heading(): Caption {
    const { view, player, initial } = this.session;
    const challenge =
      initial.challenge && challengeName(challengeOf(view.game.id, initial.challenge));
    const mode = [fullTitle(view), challenge].filter(Boolean).join(' · ');
    return isUnnamed(player) ? [mode, 'Rewind Arcade'] : [player, `${mode} · Rewind Arcade`];
  }

  // From the right. A ghost whose round has ended keeps its last score.
  private figuresAt({ state }: Scene, ghostScene: Scene | null): Caption[] {
    const { view, ghost } = this.session;
    if (!hasScore(view.game)) {
      return view
        .readouts(state)
        .map(({ value, label }): Caption => [String(value), label])
        .reverse();
    }
    const scoreOf = (shown: unknown): string => grouped(view.game.status(shown).score);
    const own: Caption = [scoreOf(state), t('Score')];
    return ghost ? [own, [scoreOf((ghostScene ?? ghost.line.end).state), ghostName(ghost)]] : [own];
  }

  private write(text: string, label: string, { x, align, width, colour }: Placement): void {
    const { brush, field } = this;
    brush.textAlign = align;
    brush.font = font(26, 700);
    brush.fillStyle = colour;
    brush.fillText(text, x, field.height + 32, width);
    brush.font = font(15, 400);
    brush.fillStyle = COLOURS.quiet;
    brush.fillText(label, x, field.height + 53, width);
  }
}

type Caption = readonly [text: string, label: string];

interface Placement {
  readonly x: number;
  readonly align: CanvasTextAlign;
  readonly width: number;
  readonly colour: string;
}
