import { fit, Painter } from '../games/painter';
import type { Session } from '../session/session';

const PICTURE_BOX = { width: 1920, height: 1200 };

/** The frame shown, as the bytes of a PNG file. */
export async function pictureOf(session: Session): Promise<Uint8Array> {
  const { view, machine } = session;
  const canvas = new OffscreenCanvas(1, 1);
  const painter = new Painter(view, canvas);
  const scene = machine.scene();
  painter.resize(fit(view.game.field, PICTURE_BOX));
  painter.paint(scene, { ghost: session.ghostScene(scene), overlay: false });
  const png = await canvas.convertToBlob({ type: 'image/png' });
  return new Uint8Array(await png.arrayBuffer());
}
