/** The competent scripted player of a mode, from its game's folder here. Every mode needs one. */
export async function competentPlayer({ id }) {
  const { players } = await import(`./${id.game}/competent.ts`);
  if (players[id.mode]) return players[id.mode];
  throw new Error(`tests/players/${id.game}/competent.ts has no player for the mode ${id.mode}.`);
}
