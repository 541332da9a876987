// The entry of the arcade in a browser: see `build/pages/`.

// These come first, so that a component's own styles win over them.
import './styles/common';

import { mount } from './app/root';
import { BrowserBridge } from './browser/browser-bridge';
import { browserPlatform } from './browser/browser-platform';
import { BrowserShell } from './browser/browser-shell';
import { openDisk } from './browser/storage/open-disk';
import { carriedFile } from './browser/this-page';
import { font } from './drawing/typeface';

// Browsers keep this from a page that is served without HTTPS, or that an app opens as content.
if (!isSecureContext) {
  const part = (): string => String(crypto.getRandomValues(new Uint16Array(1))[0]);
  crypto.randomUUID = () => `${part()}-${part()}-${part()}-${part()}-${part()}`;
}

const disk = await openDisk();
const carried = carriedFile(disk.outside);
const platform = browserPlatform(new BrowserBridge(disk));
// Canvases do not wait for a typeface as the page does, and a page may open on one.
const [startup] = await Promise.all([platform.request('app:start'), document.fonts.load(font(16))]);
await mount(platform, startup, () => <BrowserShell carried={carried} disk={disk} />);
