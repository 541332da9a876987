import { clamp } from '../../shared/engine/maths';

/** How far `age` has come through `seconds`, from 0 to 1. */
export function progress(age: number, seconds: number): number {
  return clamp(age / seconds, 0, 1);
}

/** Starts quickly and comes to rest. */
export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}

/** Starts from rest and comes to rest. */
export function easeInOut(share: number): number {
  return share * share * (3 - 2 * share);
}
