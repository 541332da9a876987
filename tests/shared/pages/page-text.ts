import { writePage } from '../../../shared/pages/write-page';

/** A program that does nothing, for tests that run without a build. */
const PROGRAM = {
  loader: 'play()',
  arcade: '',
  languages: { de: 'GERMAN', fr: 'FRENCH' },
  scriptHashes: '',
  styleHashes: '',
  icon: '',
};

/** The text of a page that carries a replay, a pack or nothing. */
export const pageText = (carried) => new TextDecoder().decode(writePage(PROGRAM, carried));
