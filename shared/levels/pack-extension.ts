/** What the name of a pack's file ends in, after the dot. */
export const PACK_EXTENSION = 'rewindpack';
