import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The paths of the rounds to continue in a data folder, by player and slot: `first pod-chase/classic#main`. */
export function roundsToContinue(home) {
  const path = join(home, 'ledger', 'to-continue.jsonl');
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n').filter(Boolean) : [];
  return Object.fromEntries(
    lines
      .map((line) => JSON.parse(line))
      .map(({ player, subject, value }) => [
        `${player} ${subject}`,
        join(home, 'replays', value.file),
      ]),
  );
}

/** The path of the first player's round to continue in a mode, such as `pod-chase/classic`. */
export const autosaveOf = (home, mode, slot = 'main') =>
  roundsToContinue(home)[`first ${mode}#${slot}`];
