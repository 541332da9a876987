import { Fragment, type ReactNode } from 'react';
import { translateToParts, type Values } from '../../shared/text/translate';

/** As `t`, for a sentence that has elements in it: `rich('Press {key} to go on.', { key: <kbd>P</kbd> })`. */
export function rich(english: string, values: Values<ReactNode>): ReactNode {
  return translateToParts(english, values).map((part, index) => (
    <Fragment key={index}>{part}</Fragment>
  ));
}
