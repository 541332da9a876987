/** Where the Workshop's packs are, in the data folder. */
export const PACKS_FOLDER = 'packs';

/** Where players' bests on the Workshop's levels are, in the data folder. */
export const LEVEL_BESTS_FOLDER = 'level-bests';
