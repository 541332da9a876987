// Runs in a bare JavaScript engine, which is handed `REPLAYS` and `report`.
import { simulate } from '../../shared/replay/simulate';

const revive = (_key, value) => (value?.int32 ? Int32Array.from(value.int32) : value);

const results = JSON.parse(globalThis.REPLAYS, revive).map((replay) => {
  const { round, disagreement } = simulate(replay);
  return { frames: round.line.length, score: round.line.status.score, disagreement };
});
globalThis.report(`RESULTS ${JSON.stringify(results)}\n`);
