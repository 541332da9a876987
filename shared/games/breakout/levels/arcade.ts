import { CURIOSITIES } from './curiosities';
import { FIRST_LIGHT } from './first-light';
import { LAST_STAND } from './last-stand';
import { LONG_NIGHT } from './long-night';
import { PICTURE_BOOK } from './picture-book';

/** The forty levels of the arcade mode, in five chapters. */
export const ARCADE_LEVELS = [
  FIRST_LIGHT,
  PICTURE_BOOK,
  CURIOSITIES,
  LONG_NIGHT,
  LAST_STAND,
].flat();
