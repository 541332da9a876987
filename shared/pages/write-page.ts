import { findGame } from '../games/registry';
import type { Pack } from '../levels/pack';
import { writePack } from '../levels/write-pack';
import { checkSize } from '../replay/limits';
import type { Replay } from '../replay/replay';
import { CARRIED_IDS, type CarriedKind } from '../replay/web-page';
import { writeReplay } from '../replay/write-replay';
import { isUnnamed } from '../text/player-name';
import { currentCatalogue } from '../text/translate';
import { pageHtml, type PageParts } from './page-html';
import type { Program } from './program';

/** What a page opens on. With null it is only the arcade. */
export type Carried = Replay | Pack | null;

/**
 * The file of a web page. One that carries something has only English and the language in use. A round
 * in it has no seal, and belongs to nobody.
 */
export function writePage(program: Program, carried: Carried): Uint8Array {
  const isWanted = ([language]: [string, string]): boolean =>
    !carried || language === currentCatalogue().language;
  const languages = Object.fromEntries(Object.entries(program.languages).filter(isWanted));
  const page = new TextEncoder().encode(pageHtml({ ...program, languages }, partsOf(carried)));
  checkSize(page.length);
  return page;
}

function partsOf(carried: Carried): PageParts {
  if (!carried) return { title: titleOf() };
  if ('entries' in carried)
    return { title: titleOf(carried.name), head: holding('pack', writePack(carried)) };
  const { title, challenge, player, definition } = carried;
  const name = isUnnamed(player) ? '' : player;
  return {
    title: titleOf(title || challenge?.name, name, findGame(definition.id)?.title),
    head: holding('replay', writeReplay({ ...carried, owner: null, autosave: null })),
  };
}

function titleOf(...parts: readonly (string | undefined)[]): string {
  return [...parts, 'Rewind Arcade'].filter(Boolean).join(' – ');
}

// XML escapes every `<` in a name, so none can end the element.
function holding(kind: CarriedKind, xml: string): string {
  const text = xml.replace(/^<\?xml.*?\?>/, '');
  return `<script type="application/xml" id="${CARRIED_IDS[kind]}">${text}</script>`;
}
