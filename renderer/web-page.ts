// The entry of the web page that plays one replay: see `build/pages/`.

// These come first, so that a component's own styles win over them.
import './styles/common';

import { mount } from './app/root';
import { pagePlatform } from './web-page/page-platform';
import { PageShell } from './web-page/page-shell';

// Browsers keep this from a page that is served without HTTPS, or that an app opens as content.
if (!isSecureContext) {
  const part = (): string => String(crypto.getRandomValues(new Uint16Array(1))[0]);
  crypto.randomUUID = () => `${part()}-${part()}-${part()}-${part()}-${part()}`;
}

await mount(pagePlatform(), PageShell);
