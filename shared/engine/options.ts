import { Refusal } from '../refusal';
import { t } from '../text/translate';
import { oneOf } from '../text/wording';

/** One setting of a mode that a player may change. */
export interface OptionSpec {
  /** What the window calls it. */
  readonly label: string;
  readonly kind: 'whole' | 'decimal';
  readonly min: number;
  readonly max: number;
  readonly default: number;
}

/** A mode's options, by the names that replay files use. */
export type OptionSpecs<Name extends string = string> = Readonly<Record<Name, OptionSpec>>;

/** A value for each of a mode's options. */
export type Options<Name extends string = string> = Readonly<Record<Name, number>>;

/** Fills in the defaults. Refuses an unknown option, or a value outside its range. */
export function resolveOptions(specs: OptionSpecs, chosen: Options = {}): Options {
  const names = Object.keys(specs);
  for (const name of Object.keys(chosen)) {
    if (names.includes(name)) continue;
    throw new Refusal(
      names.length > 0
        ? t('"{name}" is not an option of this mode (expected {choices}).', {
            name,
            choices: oneOf(names),
          })
        : t('"{name}" is not an option of this mode (it has none).', { name }),
    );
  }
  return Object.fromEntries(
    Object.entries(specs).map(([name, spec]) => [name, checked(name, spec, chosen[name])]),
  );
}

/** The options that differ from their defaults. A round that has any is Practice. */
export function changedOptions(specs: OptionSpecs, options: Options): Options {
  return Object.fromEntries(
    Object.entries(options).filter(([name, value]) => value !== specs[name]?.default),
  );
}

/** Those of some options that a mode has, and that are within its ranges. */
export function optionsWithin(specs: OptionSpecs, options: Options): Options {
  return Object.fromEntries(
    Object.entries(options).filter(([name, value]) => specs[name] && fits(specs[name], value)),
  );
}

function fits({ min, max, kind }: OptionSpec, value: number): boolean {
  return value >= min && value <= max && (kind !== 'whole' || Number.isInteger(value));
}

function checked(name: string, spec: OptionSpec, value: number = spec.default): number {
  if (fits(spec, value)) return value;
  const values = { name, min: spec.min, max: spec.max, value: String(value) };
  throw new Refusal(
    spec.kind === 'whole'
      ? t('The option {name} must be a whole number from {min} to {max}, not {value}.', values)
      : t('The option {name} must be a number from {min} to {max}, not {value}.', values),
  );
}
