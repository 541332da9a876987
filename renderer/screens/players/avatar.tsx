import type { CSSProperties, ReactNode } from 'react';
import { FIRST_PLAYER, type PlayerId } from '../../../shared/engine/history/identity';

const FIRST_PLAYERS_HUE = 70;
// The others keep clear of the first player's amber.
const OTHER_HUES = [20, 135, 175, 215, 255, 295, 340];

/** A player's initial, on a colour that stays theirs. Their name always stands beside it. */
export function Avatar({ id, name }: { readonly id: PlayerId; readonly name: string }): ReactNode {
  const sum = Array.from(id).reduce((total, sign) => total + sign.charCodeAt(0), 0);
  const hue = id === FIRST_PLAYER ? FIRST_PLAYERS_HUE : OTHER_HUES[sum % OTHER_HUES.length];
  const style: CSSProperties = { background: `oklch(0.82 0.13 ${hue})` };
  return <span className="avatar" style={style} data-initial={initialOf(name)} aria-hidden />;
}

// The first segmenter takes longer to make than the rest of the first screen, so plain names have none.
function initialOf(name: string): string | undefined {
  return /^\w[ -~]/.test(name)
    ? name[0]
    : new Intl.Segmenter().segment(name).containing(0)?.segment;
}
