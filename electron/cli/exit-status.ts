/** What the process's exit status means. */
export const EXIT = {
  success: 0,
  /** A replay disagrees with its own checksums or result, or some of a file's levels are refused. */
  disagreement: 1,
  /** A refused file or a wrong call. */
  refused: 2,
} as const;
