/** A number with three significant digits: 0.142, 83,000. */
export const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** Prints a heading. */
export function section(title, target) {
  console.log(`\n${title} (target: ${target})`);
}

/** Prints one figure, and whether it meets its target if it has one. */
export function report(label, measured, met = undefined) {
  const verdict = met === undefined ? '' : met ? 'met' : 'MISSED';
  console.log(`  ${verdict.padEnd(7)}${label.padEnd(27)} ${measured}`);
}
