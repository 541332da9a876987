import type { Bridge } from '../../shared/calls/bridge';
import { TEXTS } from '../../shared/pages/program';
import { LANGUAGES } from '../../shared/text/languages';
import { windowPlatform, type Feature, type Platform } from '../services/platform';
import { ownProgram, unpack } from './own-program';
import { isSite } from './this-page';

const LACKING: readonly Feature[] = ['export-video', 'folders'];

/** The platform of a web page. */
export function browserPlatform(bridge: Bridge): Platform {
  // An iPhone shows only videos in full screen.
  const lacking = document.fullscreenEnabled ? LACKING : [...LACKING, 'full-screen'];
  const { languages } = ownProgram();
  return {
    ...windowPlatform(bridge),
    offers: (feature) => !lacking.includes(feature),
    address: isSite() ? location.origin + location.pathname : null,
    languages: LANGUAGES.filter((language) => language === 'en' || language in languages),
    async loadCatalogue(language) {
      const packed = languages[language];
      return { language, texts: packed ? await unpack(packed, TEXTS) : {} };
    },
  };
}
