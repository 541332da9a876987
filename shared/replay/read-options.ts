import { parseDecimal } from '../engine/level-element';
import { resolveOptions, type Options, type OptionSpecs } from '../engine/options';
import { Refusal } from '../refusal';
import { t } from '../text/translate';
import { excerpt, quoted } from '../text/wording';
import type { XmlElement } from './xml/xml-element';

const MAYBE_THOUSANDS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

/** The options that an `<options>` element names, each known and within its range. */
export function readOptions(element: XmlElement | null, specs: OptionSpecs): Options {
  if (element === null) return {};
  const known = new Map(Object.keys(specs).map((name) => [name.toLowerCase(), name]));
  const options = Object.fromEntries(
    element.attributeNames.map((spelt) => {
      const name = known.get(spelt.toLowerCase());
      return name === undefined ? [excerpt(spelt), NaN] : [name, readValue(element, name, specs)];
    }),
  );
  try {
    resolveOptions(specs, options);
  } catch (error) {
    throw error instanceof Refusal ? element.fault(error.message) : error;
  }
  return options;
}

function readValue(element: XmlElement, name: string, specs: OptionSpecs): number {
  const text = element.attribute(name.toLowerCase()) ?? '';
  const value = parseDecimal(text);
  if (Number.isNaN(value)) {
    throw element.fault(
      t('The option {name} must be a number, not {text}.', { name, text: quoted(text) }),
    );
  }
  const asThousands = Number(text.replace(/[.,]/, ''));
  if (MAYBE_THOUSANDS.test(text) && asThousands <= (specs[name]?.max ?? 0)) {
    throw element.fault(
      t(
        'The option {name} could be read two ways: {text}. Write {number} if that is what it means.',
        { name, text: quoted(text), number: asThousands },
      ),
    );
  }
  return value;
}
