import { parseArgs } from 'node:util';

/** What the benchmark was asked for. The bundled engine is started with the same arguments. */
export const { positionals: ASKED, values: OPTIONS } = parseArgs({
  allowPositionals: true,
  options: {
    /** Takes one reading where it would take the median of several: enough to see that a part runs. */
    once: { type: 'boolean' },
    /** Leaves out the modes of every other game. */
    game: { type: 'string' },
    /** A built checkout of release 2, for `launch` and `store` to compare with. */
    'release-2': { type: 'string' },
  },
});
