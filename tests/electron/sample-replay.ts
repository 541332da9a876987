import type { Replay } from '../../shared/replay/replay';

export const BREAKOUT = { game: 'breakout', mode: 'classic', rules: 1 };
export const PURE = { ...BREAKOUT, board: 'pure' } as const;

/** A replay in which nobody touches a key. Storage never simulates, so its score can be anything. */
export function sampleReplay({ frames = 10, game = BREAKOUT, seed = 1, ...fields } = {}): Replay {
  return {
    definition: { id: game, seed, options: {} },
    id: null,
    owner: 'first',
    takenOver: false,
    title: '',
    player: 'Zoë',
    recorded: '2026-12-25T10:30:00Z',
    main: { at: 0, inputs: new Int32Array(frames * 2), checks: [] },
    branches: [],
    bookmarks: [],
    frames,
    score: 100,
    rewinds: 0,
    ranked: true,
    pauses: 0,
    ghost: null,
    autosave: 'playing',
    ...fields,
  };
}
