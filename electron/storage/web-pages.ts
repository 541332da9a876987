import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { findGame } from '../../shared/games/registry';
import { Refusal } from '../../shared/refusal';
import { checkSize } from '../../shared/replay/limits';
import type { Replay } from '../../shared/replay/replay';
import { wrapInPage } from '../../shared/replay/web-page';
import { writeReplay } from '../../shared/replay/write-replay';
import { isUnnamed } from '../../shared/text/player-name';
import { readWholeFileSync } from './files/disk';

/** Where a build has put the templates, seen from its bundle: see `build/pages/`. */
declare const BUILT_PAGES: string | undefined;

/** A replay as a web page that plays it. The page has no seal, and its round belongs to nobody. */
export function encodePage(replay: Replay): Uint8Array {
  const xml = writeReplay({ ...replay, owner: null, autosave: null });
  const page = Buffer.from(wrapInPage(templateOf(replay.definition.id.game), titleOf(replay), xml));
  checkSize(page.length);
  return page;
}

function templateOf(game: string): string {
  const folder = typeof BUILT_PAGES === 'string' ? BUILT_PAGES : '../../out/pages';
  const path = fileURLToPath(new URL(`${folder}/${game}.html`, import.meta.url));
  if (existsSync(path)) return readWholeFileSync(path).toString();
  throw new Refusal('The web page’s player is missing. In a checkout, npm run build makes it.');
}

function titleOf({ definition, title, player }: Replay): string {
  const name = isUnnamed(player) ? '' : player;
  const parts = [title, name, findGame(definition.id)?.title, 'Rewind Arcade'];
  return parts.filter(Boolean).join(' – ');
}
