// `npm run languages` brings the PO files in step with the source, and lists what each lacks.
// With `-- --check` it writes nothing, and fails if anything is lacking.
import { existsSync, writeFileSync } from 'node:fs';
import { po, type GetTextTranslation } from 'gettext-parser';
import { LANGUAGES } from '../../shared/text/languages';
import { faultOf } from '../languages/check-translation';
import { findTexts, type SourceText } from '../languages/find-texts';
import { poPath, readEntries, readTranslations } from '../languages/po-file';
import { say } from '../system/run';

const TEXTS_LISTED = 20;
const onlyChecks = process.argv.includes('--check');
const texts = findTexts();

for (const language of LANGUAGES.filter((tag) => tag !== 'en')) {
  if (!onlyChecks) update(language);
  const translations = readTranslations(poPath(language));
  const faults = texts.flatMap(({ english }) => {
    const translation = translations[english];
    const fault = translation ? faultOf(english, translation, language) : 'It is not translated.';
    return fault ? `  ${JSON.stringify(english)}: ${fault}` : [];
  });
  say(
    [
      `${language}: ${texts.length - faults.length} of ${texts.length} texts.`,
      ...faults.slice(0, TEXTS_LISTED),
    ].join('\n'),
  );
  if (onlyChecks && faults.length > 0) process.exitCode = 1;
}

function update(language: string): void {
  const path = poPath(language);
  const held = new Map(
    (existsSync(path) ? readEntries(path) : []).map((entry) => [entry.msgid, entry]),
  );
  const entries = texts.map(
    (text) => [text.english, entryOf(text, held.get(text.english))] as const,
  );
  const headers = {
    'Project-Id-Version': 'Rewind Arcade',
    Language: language.replace('-', '_'),
    'Last-Translator': 'Model-translated',
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=utf-8',
    'Content-Transfer-Encoding': '8bit',
  };
  const translations = { '': Object.fromEntries(entries) };
  writeFileSync(path, po.compile({ charset: 'utf-8', headers, translations }, { foldLength: 0 }));
}

function entryOf(
  { english, files, notes }: SourceText,
  held?: GetTextTranslation,
): GetTextTranslation {
  const comments = {
    ...held?.comments,
    reference: [...files].join('\n'),
    extracted: [...notes].join('\n'),
  };
  return { msgid: english, msgstr: held?.msgstr ?? [''], comments };
}
