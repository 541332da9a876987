import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';

/** What is wrong with a translation's placeholders or plurals; null if nothing is. */
export function faultOf(english: string, translation: string, language: string): string | null {
  const wanted = namesIn(elementsOf(english));
  try {
    const elements = elementsOf(translation);
    const found = namesIn(elements);
    if (found !== wanted)
      return `It has the placeholders {${found}}, and the English has {${wanted}}.`;
    const [lacking] = elements.flatMap((element) => lackingForms(element, language));
    return lacking ? `A plural lacks the form "${lacking}".` : null;
  } catch (error) {
    return `It is no ICU message: ${String(error)}`;
  }
}

/** A message's elements, with those inside its choices. */
function elementsOf(message: string): MessageFormatElement[] {
  const withInner = (element: MessageFormatElement): MessageFormatElement[] => [
    element,
    ...('options' in element ? Object.values(element.options) : []).flatMap(({ value }) =>
      value.flatMap(withInner),
    ),
  ];
  // A game's instructions name actions, such as `{move-on}`, and ICU allows no hyphen in a name.
  const plain = message.replace(/\{[\w-]+\}/g, (name) => name.replaceAll('-', '_'));
  return parse(plain, { ignoreTag: true }).flatMap(withInner);
}

function namesIn(elements: readonly MessageFormatElement[]): string {
  const names = elements.flatMap((element) =>
    element.type === TYPE.literal || element.type === TYPE.pound ? [] : element.value,
  );
  return [...new Set(names)].sort().join(', ');
}

// Only the forms of everyday counts are asked for: French has one more for millions.
function lackingForms(element: MessageFormatElement, language: string): string[] {
  if (element.type !== TYPE.plural || element.pluralType === 'ordinal') return [];
  const rules = new Intl.PluralRules(language);
  const counts = [1, 2, 5, 21].filter((count) => !(`=${count}` in element.options));
  return counts.map((count) => rules.select(count)).filter((form) => !(form in element.options));
}
