import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The user's arguments: without the executable or, under a bare `electron`, the app's folder. */
export function userArguments(argv: readonly string[], isBareElectron: boolean): string[] {
  const args = argv.slice(1);
  const appFolder = isBareElectron ? args.findIndex((arg) => !arg.startsWith('-')) : -1;
  return args.filter((_, index) => index !== appFolder);
}

/** Whether there is nowhere to open a window. Chromium would crash on finding that out. */
export function lacksDisplay(args: readonly string[]): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  const chosen = args.some((arg) => /^--(display|headless|ozone-platform=(?!x11))/.test(arg));
  return process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY && !chosen;
}

/** A file argument as an absolute path. A file manager may pass it as a `file://` URI. */
export function toPath(file: string, workingFolder: string): string {
  try {
    return fileURLToPath(file);
  } catch {
    return resolve(workingFolder, file);
  }
}
