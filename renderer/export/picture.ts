import { fit, Painter } from '../games/painter';
import type { FileSaver } from '../session/file-saver';
import type { Session } from '../session/session';

const PICTURE_BOX = { width: 1920, height: 1200 };

/** Pauses, and saves the frame shown as a PNG file that the player names. */
export function exportPicture(session: Session, saver: FileSaver): Promise<void> {
  const { view, machine } = session;
  machine.pause();
  const canvas = new OffscreenCanvas(1, 1);
  const painter = new Painter(view, canvas);
  const scene = machine.scene();
  painter.resize(fit(view.game.field, PICTURE_BOX));
  painter.paint(scene, { ghost: session.ghostScene(scene), overlay: false });
  return saver.save(async (platform) => {
    const png = await canvas.convertToBlob({ type: 'image/png' });
    return platform.request('picture:save', view.game.id, new Uint8Array(await png.arrayBuffer()));
  });
}
