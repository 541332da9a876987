import { challengeKey, type Challenge } from '../../shared/engine/history/challenge';
import { toPlayerName } from '../../shared/text/player-name';

const PREFIX = 'rewind-arcade/';

// A browser may deny an attachment its storage. Then this is all, and lasts until a reload.
const thisVisit = new Map<string, string>();

/** The visitor's name, or the default one. */
export function recallName(): string {
  return toPlayerName(recall('name') ?? '');
}

/** Keeps the visitor's name. */
export function rememberName(name: string): void {
  remember('name', name);
}

/** How many tries at a challenge the visitor has used up. */
export function triesUsed(challenge: Challenge): number {
  return Number(recall(challengeKey(challenge))) || 0;
}

/** Uses up the visitor's next try, and gives its number. */
export function spendTry(challenge: Challenge): number {
  const attempt = triesUsed(challenge) + 1;
  remember(challengeKey(challenge), String(attempt));
  return attempt;
}

function recall(key: string): string | null {
  try {
    return thisVisit.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

function remember(key: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    thisVisit.set(key, value);
  }
}
