import { existsSync } from 'node:fs';
import { masher } from './player';

/** The competent scripted player of a mode, from its game's folder here; failing that, a masher. */
export async function competentPlayer({ id }) {
  if (!existsSync(new URL(`${id.game}/competent.ts`, import.meta.url))) return masher;
  const { players } = await import(`./${id.game}/competent.ts`);
  return players[id.mode] ?? masher;
}
