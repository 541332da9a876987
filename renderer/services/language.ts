import { createStore } from 'zustand/vanilla';
import { bestLanguage, MADE_UP_LANGUAGE, type Language } from '../../shared/text/languages';
import { setCatalogue } from '../../shared/text/translate';
import type { Platform } from './platform';
import type { SettingsStore } from './settings';

/** Keeps the page in the language of whoever is playing. */
export class LanguageSwitch {
  /** The language that texts are worded in now. */
  readonly store = createStore<Language>(() => 'en');

  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsStore,
  ) {
    settings.store.subscribe(() => void this.follow());
  }

  /** Loads the language that the settings ask for, unless that is in use. */
  async follow(): Promise<void> {
    if (this.wanted === this.store.getState()) return;
    const catalogue = await this.platform.loadCatalogue(this.wanted);
    // The player may have chosen another meanwhile.
    if (catalogue.language !== this.wanted) return;
    setCatalogue(catalogue);
    this.store.setState(catalogue.language, true);
  }

  private get wanted(): Language {
    const { platform } = this;
    const chosen = this.settings.current.language;
    // Pages share their settings, but not their languages.
    if (chosen === MADE_UP_LANGUAGE || (chosen && platform.languages.includes(chosen)))
      return chosen;
    return bestLanguage(platform.preferredLanguages(), platform.languages);
  }
}
