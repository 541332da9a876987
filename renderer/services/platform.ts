import type { Bridge } from '../../shared/calls/bridge';
import type { CommandId } from '../../shared/commands';
import type { RefreshRequest } from '../../shared/engine/playback/loop';
import { loadCatalogue } from '../../shared/locales/catalogues';
import { LANGUAGES, type Language, type RealLanguage } from '../../shared/text/languages';
import type { Catalogue } from '../../shared/text/translate';

/** What a platform may lack: a command, or the computer's folders and its trash. */
export type Feature = CommandId | 'folders';

/** All that the renderer needs of what it runs on: Electron, a web page, or a test's memory. */
export interface Platform extends Bridge {
  readonly requestRefresh: RefreshRequest;
  /** Where others can open this very arcade, if it is a site. */
  readonly address: string | null;
  /** Whether something can be done here at all. What cannot has no button. */
  offers(feature: Feature): boolean;
  /** Whether the player is looking at this window, and not another. */
  hasFocus(): boolean;
  /** The languages that it has. */
  readonly languages: readonly RealLanguage[];
  loadCatalogue(language: Language): Promise<Catalogue>;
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
    address: null,
    offers: () => true,
    requestRefresh: (callback) => requestAnimationFrame(callback),
    languages: LANGUAGES,
    loadCatalogue,
    preferredLanguages: () => navigator.languages,
    hasFocus: () => document.hasFocus(),
    prefersReducedMotion: () => reducedMotion.matches,
  };
}
