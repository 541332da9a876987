import type { Language } from '../text/languages';
import type { Catalogue } from '../text/translate';

type Loader = () => Promise<{ readonly default: Catalogue['texts'] }>;

const LOADERS: Partial<Record<Language, Loader>> = {
  es: () => import('./es.po'),
  'pt-BR': () => import('./pt-BR.po'),
  fr: () => import('./fr.po'),
  de: () => import('./de.po'),
  it: () => import('./it.po'),
  pl: () => import('./pl.po'),
  ru: () => import('./ru.po'),
  ja: () => import('./ja.po'),
  'zh-CN': () => import('./zh-CN.po'),
};

/** Loads one language's translations, and no other's. */
export async function loadCatalogue(language: Language): Promise<Catalogue> {
  return { language, texts: (await LOADERS[language]?.())?.default ?? {} };
}
