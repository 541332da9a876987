// The language defines these to the last bit. It leaves the rest of Math to each engine.
const EXACT_MATHS =
  'abs ceil clz32 floor fround imul max min round sign sqrt trunc E LN2 LN10 PI SQRT1_2 SQRT2';

const inexact = 'differs between JavaScript engines: use shared/engine/maths.ts, or Dice for luck.';

const NO_PLATFORM = {
  name: 'globalThis',
  message: 'shared/ uses nothing of the platform that it runs on.',
};

/** ESLint rules that keep shared/ free of any platform, and its results the same on all of them. */
export const pureRules = {
  // Only the language's own globals are declared for shared/, so this bans the DOM's and Node's.
  'no-undef': 'error',
  'no-restricted-globals': ['error', NO_PLATFORM],
  'no-restricted-properties': [
    'error',
    { object: 'Math', allowProperties: EXACT_MATHS.split(' '), message: `It ${inexact}` },
  ],
  'no-restricted-syntax': [
    'error',
    { selector: '[operator="**"], [operator="**="]', message: `** ${inexact}` },
  ],
};

/** The folders of shared/ in which games' rules run. */
export const RULE_FOLDERS = 'shared/{engine,games,shapes}/**/*.ts';

/** What those may not use besides: a replay plays the same at any time and in any country. */
export const timelessRules = {
  'no-restricted-globals': [
    'error',
    NO_PLATFORM,
    { name: 'Date', message: 'Time in the rules is the frame number.' },
    { name: 'Intl', message: 'Its results depend on the engine and on the locale.' },
  ],
};
