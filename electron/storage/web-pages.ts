import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readProgram } from '../../shared/pages/program';
import { writePage, type Carried } from '../../shared/pages/write-page';
import { Refusal } from '../../shared/refusal';
import { readWholeFileSync } from './files/operations';

/** Where a build has put the pages' program, seen from its bundle: see `build/pages/`. */
declare const BUILT_PAGES: string | undefined;

/** The file of a web page, with the program that was built with the app. */
export function encodePage(carried: Carried): Uint8Array {
  const folder = typeof BUILT_PAGES === 'string' ? BUILT_PAGES : '../../out/pages';
  const path = fileURLToPath(new URL(`${folder}/program.json`, import.meta.url));
  if (!existsSync(path))
    throw new Refusal('The web page’s player is missing. In a checkout, npm run build makes it.');
  return writePage(readProgram(readWholeFileSync(path).toString()), carried);
}
