import { shallow } from 'zustand/shallow';
import type { Drawable } from '../../../shared/engine/playback/loop';
import { readHud } from '../hud';
import type { Session } from '../session';

/** Keeps a session's HUD in step with the loop. */
export class HudWatcher implements Drawable {
  constructor(private readonly session: Session) {}

  draw(): void {
    const old = this.session.hud.getState();
    const hud = readHud(this.session, old);
    if (!shallow(hud, old)) this.session.hud.setState(hud, true);
  }
}
