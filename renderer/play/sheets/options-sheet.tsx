import { useState, type FormEvent, type ReactNode } from 'react';
import { changedOptions, resolveOptions, type Options } from '../../../shared/engine/options';
import { messageOf } from '../../../shared/refusal';
import { t } from '../../../shared/text/translate';
import { grouped } from '../../../shared/text/wording';
import { StageMap } from '../../components/progress/lazy-sheets';
import { Sheet } from '../../components/sheet';
import { useServices } from '../../components/use-services';
import { fullTitle } from '../../games/catalogue';
import { RangeSlider } from '../../ui/range-slider';
import { useSession } from '../use-session';
import './options-sheet.css';

const DECIMAL_STEP = 0.01;

/** Starts a round with other options, or at another stage. */
export function OptionsSheet(): ReactNode {
  const { view } = useSession();
  return view.stages ? (
    <StageMap views={[view]} />
  ) : (
    <Sheet title={t('{mode}: options', { mode: fullTitle(view) })}>
      <OptionsForm />
    </Sheet>
  );
}

function OptionsForm(): ReactNode {
  const { starter } = useServices();
  const { view, machine } = useSession();
  const specs = view.game.options;
  const [texts, setTexts] = useState(() => toTexts(machine.round.line.definition.options));
  const [refusal, setRefusal] = useState('');
  const chosen = Object.fromEntries(
    Object.entries(texts).map(([name, text]) => [name, toNumber(text)]),
  );
  const changed = Object.keys(changedOptions(specs, chosen)).length > 0;

  function start(event: FormEvent): void {
    event.preventDefault();
    try {
      starter.start(view, resolveOptions(specs, chosen));
    } catch (error) {
      setRefusal(messageOf(error));
    }
  }

  function edit(edited: Readonly<Record<string, string>>): void {
    setTexts({ ...texts, ...edited });
    setRefusal('');
  }

  return (
    <form className="options-form" noValidate onSubmit={start}>
      {Object.entries(specs).map(([name, spec]) =>
        spec.kind === 'decimal' ? (
          // A number field would write a fraction in the system's language, and not in the player's.
          <RangeSlider
            key={name}
            label={t(spec.label)}
            range={[spec.min, spec.max]}
            step={DECIMAL_STEP}
            value={Number(texts[name])}
            valueText={grouped(Number(texts[name]))}
            onChange={(value) => edit({ [name]: value.toFixed(2) })}
          />
        ) : (
          <label key={name} className="row">
            <span>
              {t(spec.label)}{' '}
              <small className="quiet">
                {t('{min, number} to {max, number}, usually {usual, number}', {
                  min: spec.min,
                  max: spec.max,
                  usual: spec.default,
                })}
              </small>
            </span>
            <input
              type="number"
              className="last"
              min={spec.min}
              max={spec.max}

              value={texts[name]}
              onChange={({ target }) => edit({ [name]: target.value })}
            />
          </label>
        ),
      )}
      <p role="status" className={refusal ? 'problem' : 'quiet'}>
        {refusal ||
          (changed
            ? t('With these options the round is Practice, and its score is not kept.')
            : t('If you change an option, the round is Practice.'))}
      </p>
      <div className="row">
        <button
          type="button"
          disabled={!changed}
          onClick={() => edit(toTexts(resolveOptions(specs)))}
        >
          {t('Use the usual options')}
        </button>
        <button className="primary last">{t('Start a new round')}</button>
      </div>
    </form>
  );
}

function toTexts(options: Options): Readonly<Record<string, string>> {
  return Object.fromEntries(Object.entries(options).map(([name, value]) => [name, String(value)]));
}

function toNumber(text: string): number {
  return text === '' ? NaN : Number(text);
}
