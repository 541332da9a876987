const message = 'Pass a text that a player sees through t(): see docs/languages.md.';
const SHOWN_ATTRIBUTE = '/^(aria-label|title|placeholder|label|alt)$/';

/** ESLint rules that keep English out of the components. The app's own name is never translated. */
export const markedTexts = {
  'no-restricted-syntax': [
    'error',
    { selector: 'JSXText[value=/^(?!\\s*Rewind Arcade\\s*$)[^]*[a-z]{2}/]', message },
    { selector: `JSXAttribute[name.name=${SHOWN_ATTRIBUTE}] > Literal[value=/[a-z]{2}/]`, message },
  ],
};
