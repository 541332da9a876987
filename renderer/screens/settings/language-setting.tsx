import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { LANGUAGE_NAMES, LANGUAGES } from '../../../shared/text/languages';
import { t } from '../../../shared/text/translate';
import { useServices } from '../../components/use-services';
import { Setting } from './setting';

/** The choice of a language, which changes at once. */
export function LanguageSetting(): ReactNode {
  const { settings, language, platform } = useServices();
  const inUse = useStore(language.store);
  const about = t('The translations are model-translated. The manual says how to correct one.');
  return (
    <Setting title={t('Language')} about={about}>
      <select
        aria-label={t('Language')}
        value={inUse}
        onChange={({ target }) =>
          settings.change({ language: LANGUAGES.find((tag) => tag === target.value) })
        }
      >
        {platform.languages.map((tag) => (
          <option key={tag} value={tag} lang={tag}>
            {LANGUAGE_NAMES[tag]}
          </option>
        ))}
      </select>
    </Setting>
  );
}
