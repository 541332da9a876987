// Runs in a bare JavaScript engine, which is handed `REPLAYS` and `report`.
import { simulate } from '../../shared/replay/simulate';

// A challenge's seed needs this. Browsers have it, and JavaScriptCore's shell does not.
globalThis.TextEncoder ??= class {
  encode = (text) =>
    Uint8Array.from(unescape(encodeURIComponent(text)), (byte) => byte.charCodeAt(0));
};

const revive = (_key, value) => (value?.int32 ? Int32Array.from(value.int32) : value);

const results = JSON.parse(globalThis.REPLAYS, revive).map((replay) => {
  const { round, disagreement } = simulate(replay);
  return { frames: round.line.length, score: round.line.status.score, disagreement };
});
globalThis.report(`RESULTS ${JSON.stringify(results)}\n`);
