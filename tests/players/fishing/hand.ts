import { LINE_LENGTH, POND } from '../../../shared/games/fishing/pond';

const TOP_SPEED = 11;

/** A hand on the mouse: it eases towards where it wants the hook, and never into the water. */
export function hand() {
  const pointer = { x: 520, y: 90 };
  return {
    pointer,
    hook: () => ({ x: pointer.x, y: pointer.y + LINE_LENGTH }),
    moveHookTo({ x, y }) {
      const dx = x - pointer.x;
      const dy = Math.max(0, Math.min(POND.y - 2, y - LINE_LENGTH)) - pointer.y;
      const share = Math.min(0.14, TOP_SPEED / (Math.hypot(dx, dy) || 1));
      pointer.x += dx * share;
      pointer.y += dy * share;
    },
  };
}
