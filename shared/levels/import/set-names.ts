// KBreakout keeps a description of each set beside it, and Windows has files of its own.
const NOT_A_SET = /^\.|\.(desktop|png|jpe?g|bak)$|~$|^(desktop\.ini|thumbs\.db)$/i;

/** Whether a file among other games' level sets may be one. */
export function mayBeLevelSet(name: string): boolean {
  return !NOT_A_SET.test(name);
}
