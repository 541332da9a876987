import type { Bridge } from '../../shared/calls/bridge';
import type { CommandId } from '../../shared/commands';
import type { RefreshRequest } from '../../shared/engine/playback/loop';

/** All that the renderer needs of what it runs on: Electron, a web page, or a test's memory. */
export interface Platform extends Bridge {
  readonly requestRefresh: RefreshRequest;
  /** Whether it keeps rounds, scores and tables. A web page does not, and is not asked for them. */
  readonly hasStorage: boolean;
  /** Whether a command can be run here at all. One that cannot has no button. */
  offers(command: CommandId): boolean;
  /** Whether the player is looking at this window, and not another. */
  hasFocus(): boolean;
  /** The system's or the browser's languages, the most wanted first. */
  preferredLanguages(): readonly string[];
  /** Whether the system asks for less motion. */
  prefersReducedMotion(): boolean;
}

/** The platform of a browser's window, whose files and dialogs are behind a bridge. */
export function windowPlatform(bridge: Bridge): Platform {
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  return {
    request: (channel, ...args) => bridge.request(channel, ...args),
    listen: (notice, listener) => bridge.listen(notice, listener),
    hasStorage: true,
    offers: () => true,
    requestRefresh: (callback) => requestAnimationFrame(callback),
    preferredLanguages: () => navigator.languages,
    hasFocus: () => document.hasFocus(),
    prefersReducedMotion: () => reducedMotion.matches,
  };
}
