/** The languages that a player can choose, each under its own name. */
export const LANGUAGE_NAMES = {
  en: 'English',
  es: 'Español',
  'pt-BR': 'Português (Brasil)',
  fr: 'Français',
  de: 'Deutsch',
  it: 'Italiano',
  pl: 'Polski',
  ru: 'Русский',
  ja: '日本語',
  'zh-CN': '简体中文',
} as const;

/** A made-up language with long words, for finding what is cut off or not translated. */
export const MADE_UP_LANGUAGE = 'en-XA';

/** A language that has a translation, or English. */
export type RealLanguage = keyof typeof LANGUAGE_NAMES;

/** Any language that the app can be shown in. */
export type Language = RealLanguage | typeof MADE_UP_LANGUAGE;

/** The keys of {@link LANGUAGE_NAMES}. */
export const LANGUAGES = Object.keys(LANGUAGE_NAMES).filter(
  (tag): tag is RealLanguage => tag in LANGUAGE_NAMES,
);

/** The first of the system's or the browser's languages that the app has, whatever its region. */
export function bestLanguage(
  preferred: readonly string[],
  among: readonly RealLanguage[] = LANGUAGES,
): RealLanguage {
  const baseOf = (tag: string): string => tag.toLowerCase().replace(/[-_].*/, '');
  const matches = preferred.flatMap((tag) => among.filter((own) => baseOf(own) === baseOf(tag)));
  return matches[0] ?? 'en';
}
