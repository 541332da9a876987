import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { po, type GetTextTranslation } from 'gettext-parser';
import { PROJECT_ROOT } from '../project-root';

/** The folder of the PO files. */
const LOCALES_FOLDER = join(PROJECT_ROOT, 'shared/locales');

/** The path of a language's PO file. */
export function poPath(language: string): string {
  return join(LOCALES_FOLDER, `${language}.po`);
}

/** The entries of a PO file, without its header. */
export function readEntries(path: string): GetTextTranslation[] {
  const entries = Object.values(po.parse(readFileSync(path)).translations[''] ?? {});
  return entries.filter(({ msgid }) => msgid !== '');
}

/** A PO file's translations by their English, but for those that are empty or marked as needing work. */
export function readTranslations(path: string): Record<string, string> {
  const pairs = readEntries(path).flatMap(({ msgid, msgstr: [text], comments }) =>
    text && !comments?.flag?.includes('fuzzy') ? [[msgid, text] as const] : [],
  );
  return Object.fromEntries(pairs);
}
