import { app } from 'electron';

/** The custom protocol that serves the built page. */
export const PAGE_SCHEME = 'arcade';

/** The dev server of `npm run dev`. An installed app never listens to this variable. */
export const DEV_SERVER = app.isPackaged ? undefined : process.env['ELECTRON_RENDERER_URL'];

/** What the window loads. */
export const PAGE_ADDRESS = new URL(DEV_SERVER ?? `${PAGE_SCHEME}://app/index.html`);

/** Whether an address belongs to the app's own page. */
export function isOwnAddress(address: string): boolean {
  return address.startsWith(`${PAGE_ADDRESS.protocol}//${PAGE_ADDRESS.host}/`);
}
