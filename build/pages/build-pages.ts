// Builds out/pages/<game>.html, the templates of the web page that plays a replay. The player and
// all the games are compiled once, and only the quick linking is done for each game.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { itemAt } from '../../shared/engine/item-at';
import { PROJECT_ROOT } from '../project-root';
import { compilePlayer } from './compile-player';
import { linkGame } from './link-game';
import { toTemplate } from './template';

/** Builds a template for every game. */
export async function buildPages(): Promise<void> {
  const player = await compilePlayer();
  const scripts = await Promise.all(player.games.map((game) => linkGame(player, game)));
  const folder = join(PROJECT_ROOT, 'out/pages');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [index, game] of player.games.entries()) {
    writeFileSync(join(folder, `${game}.html`), toTemplate(itemAt(scripts, index), player));
  }
}
