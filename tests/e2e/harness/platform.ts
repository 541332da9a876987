// The suite runs on Linux, macOS and Windows. For a shortcut, press `ControlOrMeta+z`. What one of
// them cannot run is guarded with one of these, so that the run says what it left out:
//
//     test.runIf(linuxOnly('the GTK Save dialog'))('…', () => {});
//     if (unixOnly('symbolic links')) symlinkSync(outside, link);
import { hasProgram } from '../../../build/system/run';

/** How the app writes the key that shortcuts are held with, as in `${MODIFIER_LABEL}+Z`. */
export const MODIFIER_LABEL = process.platform === 'darwin' ? 'Cmd' : 'Ctrl';

/** Whether this is Linux. If not, says that `what` is skipped. */
export function linuxOnly(what) {
  return orSkip(process.platform === 'linux', `${what} (Linux only)`);
}

/** Whether this is Linux or macOS. If not, says that `what` is skipped. */
export function unixOnly(what) {
  return orSkip(process.platform !== 'win32', `${what} (Linux and macOS only)`);
}

/** Whether a program is installed, as on Linux the set-up sees to. If not, says what is skipped. */
export function withProgram(program, what) {
  return orSkip(hasProgram(program), `${what} (${program} is not installed)`);
}

function orSkip(canRun, what) {
  if (!canRun) console.warn(`Skipped: ${what}.`);
  return canRun;
}
