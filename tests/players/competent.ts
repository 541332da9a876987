/** The competent scripted player of a mode, from its game's folder here. */
export async function competentPlayer({ id }) {
  const { players } = await import(`./${id.game}/competent.ts`);
  return players[id.mode];
}
