import { createStore } from 'zustand/vanilla';
import { loadCatalogue } from '../../shared/locales/catalogues';
import { bestLanguage, type Language } from '../../shared/text/languages';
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
    const catalogue = await loadCatalogue(this.wanted);
    // The player may have chosen another meanwhile.
    if (catalogue.language !== this.wanted) return;
    setCatalogue(catalogue);
    this.store.setState(catalogue.language, true);
  }

  private get wanted(): Language {
    return this.settings.current.language ?? bestLanguage(this.platform.preferredLanguages());
  }
}
