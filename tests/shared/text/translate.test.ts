import { afterEach, expect, test } from 'vitest';
import { faultOf } from '../../../build/languages/check-translation';
import { poPath, readTranslations } from '../../../build/languages/po-file';
import { bestLanguage, LANGUAGES } from '../../../shared/text/languages';
import { ENGLISH, setCatalogue, t } from '../../../shared/text/translate';

const PODS = '{count, plural, one {# pod} other {# pods}} in <b>{name}</b>';
afterEach(() => setCatalogue(ENGLISH));

test('plurals and numbers follow the language, and a name stays text', () => {
  const texts = {
    [PODS]:
      '{name}: {count, plural, one {# kapsuła} few {# kapsuły} many {# kapsuł} other {# kapsuły}}',
  };
  expect(t(PODS, { count: 1200, name: '{x}' })).toBe('1,200 pods in <b>{x}</b>');
  setCatalogue({ language: 'pl', texts });
  expect([1, 3, 12_000].map((count) => t(PODS, { count, name: 'Zoë' }))).toEqual([
    'Zoë: 1 kapsuła',
    'Zoë: 3 kapsuły',
    'Zoë: 12\u00a0000 kapsuł',
  ]);
});

test('a text with no translation is shown in English, as a game’s plain strings are', () => {
  setCatalogue({ language: 'de', texts: { Score: 'Punkte' } });
  expect(['Score', 'Press {press}.', 'constructor'].map((text) => t(text))).toEqual([
    'Punkte',
    'Press {press}.',
    'constructor',
  ]);
});

test('the made-up language lengthens words and leaves placeholders whole', () => {
  setCatalogue({ language: 'en-XA', texts: {} });
  expect(t('Race {name}', { name: 'Ada' })).toBe('‹Raacee Ada›');
});

test.each([
  [['de-AT', 'en'], 'de'],
  [['nl', 'pt-PT'], 'pt-BR'],
  [['zh-Hans-CN'], 'zh-CN'],
  [['nl'], 'en'],
])('a system that asks for %j gets %s', (preferred, language) => {
  expect(bestLanguage(preferred)).toBe(language);
});

test.each([
  ['{name} gewinnt', 'de', 'placeholders'],
  ['{count, plural, one {#} other {#}} {nmae}', 'de', 'placeholders'],
  ['{count, plural, one {#} other {#} {name}', 'de', 'no ICU message'],
  ['{count, plural, one {#} other {#}} {name}', 'ru', 'lacks the form "few"'],
  ["{count, plural, one {#} other {#}} d'{name}", 'fr', 'placeholders'],
])('the translation %j is broken', (translation, language, fault) => {
  expect(faultOf(PODS, translation, language)).toContain(fault);
});

test('an action with a hyphen in its name is a placeholder like any other', () => {
  expect(faultOf('Press {move-on}.', 'Drücke {move-on}.', 'de')).toBeNull();
  expect(faultOf('Press {move-on}.', 'Drücke {weiter}.', 'de')).toContain('placeholders');
});

test.each(LANGUAGES.slice(1))('no translation into %s is broken', (language) => {
  const faults = Object.entries(readTranslations(poPath(language))).map(([english, text]) => [
    text,
    faultOf(english, text, language),
  ]);
  expect(faults.filter(([, fault]) => fault !== null)).toEqual([]);
});
