// Chromium has over a thousand switches and no list of them at run time. These families and names
// cover those that people, desktops, debuggers and installers pass, and none of the app's own.
const FAMILIES =
  'allow auth autoplay crash disable disk enable force gpu host ignore inspect log no ozone proxy ' +
  'remote renderer ssl start touch trace use wayland window';
const NAMES =
  'class diagnostic-dir display gtk-version headless high-dpi-support in-process-gpu js-flags lang ' +
  'mute-audio original-process-start-time password-store single-process source-shortcut ' +
  'test-type updated user-agent user-data-dir v vmodule';

const anyOf = (words: string): string => `(${words.replaceAll(' ', '|')})`;
const SWITCH = new RegExp(`^--(${anyOf(FAMILIES)}(-[\\w-]+)?|${anyOf(NAMES)})(=|$)|^-psn_`);

/** The arguments that are meant for the app, not for Chromium. All after a `--` are. */
export function withoutChromiumSwitches(args: readonly string[]): string[] {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  return args.filter((arg, index) => index >= end || !SWITCH.test(arg));
}
